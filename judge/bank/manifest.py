"""Loads problem.toml, and refuses what the judge could not honour."""

import re
from pathlib import Path

from judge.bank.files import read_text
from judge.bank.tables import convert, parse_table
from judge.messages.errors import InputError, located
from judge.messages.message import suggestion
from judge.model.bounds import PAIRS, UNBOUNDED, Bounds, alphabet, names_in, walk
from judge.model.notation import parse_input, parse_output
from judge.model.problem import Manifest, Problem
from judge.model.signature import Signature, Type, parse_signature
from judge.model.values import Input, Value

# For each kind, the keys that it needs and those that it may have.
_LIST_KEYS = ({"length"}, {"items", "distinct", "sorted", "total"})
_NODE_KEYS = ({"length"}, {"items", "distinct", "sorted"})
_KEYS: dict[str, tuple[set[str], set[str]]] = {
    "int": ({"range"}, set()),
    "long": ({"range"}, set()),
    "float": ({"range"}, set()),
    "char": ({"chars"}, set()),
    "string": ({"length", "chars"}, set()),
    "array": _LIST_KEYS,
    "list": _LIST_KEYS,
    "grid": ({"rows", "columns"}, {"items"}),
    "ListNode": _NODE_KEYS,
    "TreeNode": _NODE_KEYS,
    "GraphNode": ({"length"}, set()),
}


def load(bank: Path, slug: str) -> Problem:
    path = bank / "problems" / slug / "problem.toml"
    text, _ = read_text(path)
    with located(path):
        manifest = _parse(text)
        if manifest.signature is None:
            if manifest.bounds or manifest.compare.any_order or manifest.compare.checker:
                raise InputError("bounds, compare.any_order and compare.checker need a signature")
            _check_validator(manifest)
            _check_scores(manifest)
            return Problem(slug, bank, manifest, None)
        if manifest.compare.validator or manifest.compare.arguments or manifest.groups:
            raise InputError("compare.validator, compare.arguments and groups are for raw problems")
        with located("signature"):
            signature = parse_signature(manifest.signature)
        _check_bounds(signature, manifest.bounds)
        with located("compare"):
            _check_comparison(signature, manifest)
        with located("picture"):
            _check_picture(signature, manifest)
    return Problem(slug, bank, manifest, signature)


def example_place(problem: Problem, number: int) -> str:
    return f"{problem.folder / 'problem.toml'}: example {number}"


def parsed_examples(problem: Problem) -> list[tuple[Input, Value]]:
    parsed = []
    for number, example in enumerate(problem.manifest.examples, 1):
        with located(example_place(problem, number)):
            values = parse_input(problem.typed, example.input)
            parsed.append((values, parse_output(problem.typed, values, example.output)))
    return parsed


def _parse(text: str) -> Manifest:
    table = parse_table(text)
    bounds = table.get("bounds")
    for name, entry in bounds.items() if isinstance(bounds, dict) else ():
        convert(entry, Bounds, f"bounds.{name}")
    return convert(table, Manifest)


def _check_bounds(signature: Signature, table: dict[str, Bounds]) -> None:
    levels = list(walk(signature, table))
    names = [path for path, _, _ in levels if path.isidentifier()]
    if signature.call == "object":
        # Like a graph, the calls have a length and nothing else.
        levels.append(("calls", Type("GraphNode"), table.get("calls", UNBOUNDED)))
        names.append("calls")
    for name in table.keys() - set(names):
        raise InputError(f'unknown key "bounds.{name}".{suggestion(name, names)}')
    for path, type_, bounds in levels:
        with located(f"the bounds of {path}"):
            owner = re.split(r"[\[.]", path)[0]
            _check_level(type_, bounds, {*names[: names.index(owner)], "rows"})


def _check_level(type_: Type, bounds: Bounds, earlier: set[str]) -> None:
    needed, allowed = _KEYS.get(type_.kind, (set(), set()))
    given = {key for key in bounds.__struct_fields__ if getattr(bounds, key) not in (None, False)}
    for key in sorted(needed - given):
        raise InputError(f'missing the key "{key}"')
    for key in sorted(given - needed - allowed):
        raise InputError(f'"{key}" does not apply here')
    if "total" in given and type_.item.stored.kind not in ("string", "array", "list", "TreeNode"):
        raise InputError('"total" needs items that have a length')
    if bounds.chars is not None and not alphabet(bounds.chars):
        raise InputError('"chars" is empty')
    ends = [end for key in PAIRS for end in getattr(bounds, key) or ()]
    for name in {name for end in (*ends, bounds.total or 0) for name in names_in(end)} - earlier:
        raise InputError(f'"{name}" is not an earlier parameter')


def _check_comparison(signature: Signature, manifest: Manifest) -> None:
    compare = manifest.compare
    if signature.call == "object" and (compare.any_order or compare.checker):
        raise InputError("an object's results are compared call by call, in order")
    if not compare.any_order:
        return
    if compare.checker:
        raise InputError("give any_order or checker, not both")
    type_, depth = signature.result.stored, 0
    while type_.kind in ("array", "list"):
        type_, depth = type_.item.stored, depth + 1
    if max(compare.any_order) > depth:
        raise InputError(
            f"any_order names depth {max(compare.any_order)}, but there is no list there"
        )
    if type_.parts()[0].kind == "float":
        raise InputError("floats in any order need a checker")


def _check_validator(manifest: Manifest) -> None:
    compare = manifest.compare
    if compare.validator and compare.tolerance is not None:
        raise InputError("give compare.validator or compare.tolerance, not both")
    groups = {f'groups."{name}"': group.arguments for name, group in manifest.groups.items()}
    for place, arguments in {"compare": compare.arguments, **groups}.items():
        with located(f"{place}.arguments"):
            if arguments and compare.validator in (None, "testlib"):
                raise InputError("they are for a default, custom or interactive validator")
            if any("\0" in argument for argument in arguments or ()):
                raise InputError("an argument holds a NUL")
            if compare.validator == "default":
                from judge.model.flags import parse_flags

                parse_flags(arguments or ())


def _check_scores(manifest: Manifest) -> None:
    rules = {name: group.score for name, group in manifest.groups.items() if group.score}
    for name in manifest.groups:
        if not re.fullmatch(r"\.|(sample|secret)(/[^/]+){0,16}", name):
            raise InputError(f'groups."{name}" is not ".", sample, secret or a name under those')
    for name, rule in rules.items():
        if rule.combine == "all" and rule.points is None:
            raise InputError(f'groups."{name}".score: "all" needs points')
        for other in rule.requires:
            earlier = other.split("/") < name.split("/") and not name.startswith(f"{other}/")
            if other == "." or other not in {*rules, "sample"} or not earlier:
                raise InputError(f'"{name}" requires "{other}", which is no earlier scored group')


def _check_picture(signature: Signature, manifest: Manifest) -> None:
    if manifest.picture is None:
        return
    plans = "list<list<int>>" if manifest.compare.checker else "list<list<list<int>>>"
    result, pattern = {
        "queens": ("list<list<string>>", ""),
        "tiling": ("grid<int>", ""),
        "river": (plans, ""),
        "choices": ("a list of strings or of lists", r"list<(string|list<.*>)>"),
    }[manifest.picture]
    actual = "" if signature.call == "object" else str(signature.result).replace("array", "list")
    if not re.fullmatch(pattern or result, actual):
        raise InputError(f'"{manifest.picture}" draws {result}')
    if (
        manifest.picture == "river"
        and [each.type.kind for each in signature.parameters] != ["int"] * 3
    ):
        raise InputError('"river" needs three int parameters: monks, monsters and capacity')
