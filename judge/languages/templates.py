"""Renders a language's starters and driver from a signature."""

import re
from collections import defaultdict
from typing import get_args

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from judge.languages.registry import FOLDER, Language
from judge.values.signature import Method, Parameter, Signature
from judge.values.types import Copy, Grid, IndexOf, Link, ListOf, Scalar, Structure, Type, stored

# A template asks `type is Grid` or `type == TREE_NODE`. Its last branch looks the type up in a
# table, so a type that it does not handle is an error.
_CLASSES = {each.__name__: each for each in (*get_args(Type), Link)} | {"Container": ListOf | Grid}
_TESTS = {name: lambda type_, of=of: isinstance(type_, of) for name, of in _CLASSES.items()}
_CONSTANTS = {each.name: each for each in (*Scalar, *Structure)}


class _Compiled(BytecodeCache):
    """Each rendering has an environment of its own, and compiling is nine tenths of its time."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


# By language, since a filter on a constant is applied as the template is compiled.
_COMPILED = defaultdict[str, _Compiled](_Compiled)


def render(language: Language, template: str, signature: Signature | None, **facts: object) -> str:
    environment = Environment(
        # A language may build on the templates of another, as "javascript/program.j2".
        loader=FileSystemLoader([language.folder, FOLDER]),
        bytecode_cache=_COMPILED[language.name],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.tests |= _TESTS
    environment.filters |= {"spelt": language.spelling, "label": _label, "words": _words}
    environment.globals |= _CONSTANTS | {
        "stored": stored,
        "declared": _declared,
        "watched": _watched,
    }
    environment.globals |= {"signature": signature, **(_about(signature) if signature else {})}
    environment.globals |= facts
    return environment.get_template(template).render()


def _about(signature: Signature) -> dict[str, object]:
    inputs = [each.type for method in signature.methods for each in method.parameters]
    return {
        "owner": signature.owner,
        "methods": signature.methods,
        "used": signature.types,
        "read_types": list(_helpers(inputs).values()),
        "written_types": list(_helpers(signature.results).values()),
    }


def _declared(type_: Type | None) -> Type | None:
    """The type as a function declares it: a copy or a link is a node."""
    return type_.of if isinstance(type_, Copy | Link) else type_


def _watched(method: Method) -> list[Parameter]:
    """The lists that a call must leave as they were."""
    if isinstance(method.returns, IndexOf) or method.returns == Copy(Structure.RANDOM_LIST_NODE):
        return [each for each in method.parameters if each.type is _declared(method.returns)]
    return []


def _label(type_: Type) -> str:
    """A name for a type, as a program stores it: `list_list_int`."""
    if isinstance(plain := stored(type_), ListOf | Grid):
        return f"{'grid' if isinstance(plain, Grid) else 'list'}_{_label(plain.item)}"
    return "tree" if plain is Structure.TREE_NODE else str(plain)


def _words(code: str) -> list[str]:
    """The identifiers and keywords of generated C or C++, outside its strings and directives."""
    bare = re.sub(r'(?m)".*?"|^#.*', " ", code)
    return sorted(set(re.findall(r"\b[^\W\d]\w*", bare)))


def _helpers(types: list[Type]) -> dict[str, Type]:
    """The stored types that a program needs a helper for, each after those inside it."""
    found: dict[str, Type] = {}
    for plain in map(stored, types):
        if not isinstance(plain, Scalar):
            found |= _helpers([Scalar.INT if plain is Structure.TREE_NODE else plain.item])
        found[_label(plain)] = plain
    return found
