"""Renders a language's starters and driver from a signature."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.languages.legacy_signature import INT, Signature, Type, parse_signature
from judge.languages.registry import FOLDER, Language


def render(language: Language, template: str, typed: object, **extra: object) -> str:
    signature = parse_signature(str(typed)) if typed else None
    environment = Environment(
        # A language may build on the templates of another, as "javascript/program.j2".
        loader=FileSystemLoader([language.folder, FOLDER]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"spelt": language.spelling, "label": _label}
    if signature:
        extra |= _about(signature)
    environment.globals |= {"signature": signature, **extra}
    return environment.get_template(template).render()


def _about(signature: Signature) -> dict[str, object]:
    inputs = [each.type for method in signature.methods for each in method.parameters]
    return {
        "owner": signature.owner,
        "methods": signature.methods,
        "kinds": signature.kinds,
        "read_types": _each_once(inputs),
        "written_types": _each_once(signature.results),
    }


def _label(type_: Type) -> str:
    """A name for a type, as a program stores it: `list_list_int`."""
    type_ = type_.stored
    kind = {"array": "list", "TreeNode": "tree"}.get(type_.kind, type_.kind)
    return f"{kind}_{_label(type_.of)}" if type_.of else kind


def _each_once(types: list[Type]) -> list[Type]:
    """The stored types that a program needs a helper for, each after those inside it."""
    found: dict[str, Type] = {}

    def visit(type_: Type) -> None:
        if type_.of or type_.kind == "TreeNode":
            visit((type_.of or INT).stored)
        found.setdefault(_label(type_), type_)

    for type_ in types:
        visit(type_.stored)
    return list(found.values())
