"""Joins a signature to its bounds. Statements, validation, generators and shrinking read this."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from judge.messages.errors import InputError, located
from judge.messages.message import message, suggestion
from judge.values.bounds import Bounds, alphabet, evaluate, names_in
from judge.values.signature import Method, Signature
from judge.values.types import Copy, Grid, Link, ListOf, Scalar, Structure, Type, unreachable

_UNBOUNDED = Bounds()
_ORDER = {"items", "distinct", "sorted"}


@dataclass(frozen=True)
class Constraint:
    """A parameter, or one level of its items, with only the bounds that apply to its type."""

    # As statements and errors name it: nums, nums[i] or root.val.
    path: str
    type: Type
    bounds: Bounds
    # That of every item, or with `fields` one for each position.
    inner: tuple[Constraint, ...] = ()

    def levels(self) -> Iterator[Constraint]:
        yield self
        for each in self.inner:
            yield from each.levels()


@dataclass(frozen=True)
class Constraints:
    signature: Signature
    # By method and parameter. A parameter comes after those that its bounds use.
    methods: dict[str, dict[str, Constraint]]
    # On the number of calls after an object's constructor.
    calls: Bounds

    @property
    def levels(self) -> list[Constraint]:
        """In the order of the signature. Bounds that several methods share come once."""
        methods = [each for each in self.signature.methods if each.name in self.methods]
        outer = [self.methods[m.name][each.name] for m in methods for each in m.parameters]
        unique = {(each.path, each.bounds): each for top in outer for each in top.levels()}
        return list(unique.values())

    @property
    def constants(self) -> dict[str, str]:
        """What a generator can look up: short alphabets, and each end that needs no argument."""
        letters = {each.path: alphabet(each.bounds.chars or "") for each in self.levels}
        found = {f"chars {path}": text for path, text in letters.items() if 0 < len(text) <= 256}
        named = [("calls", pair) for pair in self.calls.pairs.values()]
        for each in self.levels:
            for key, pair in each.bounds.pairs.items():
                name = {"range": "{}", "length": "len({})"}.get(key, key + "({})")
                named.append((name.format(each.path), pair))
            if each.bounds.total is not None:
                named.append((f"total({each.path})", (0, each.bounds.total)))
        for name, pair in named:
            ends = [(side, end) for side, end in zip(("low", "high"), pair) if not names_in(end)]
            found.update({f"{side} {name}": str(evaluate(end, {})) for side, end in ends})
        return found


def constraints_of(signature: Signature, table: Mapping[str, Bounds]) -> Constraints:
    """Raises InputError if a bound is missing, has no use, or names an unknown parameter."""
    is_object = signature.call == "object"
    methods = signature.methods if is_object else signature.methods[:1]
    keys = {
        (method.name, each.name): own if own in table else each.name
        for method in methods
        for each in method.parameters
        for own in [f"{method.name}.{each.name}"]
    }
    known = [*keys.values(), *["calls"] * is_object]
    for name in sorted(table.keys() - set(known)):
        raise InputError("table.unknown_key", key=f"bounds.{name}", hint=suggestion(name, known))
    resolved: dict[str, dict[str, Constraint]] = {}
    for method in methods:
        own = {
            each.name: _constraint(key, each.type, table.get(key, _UNBOUNDED))
            for each in method.parameters
            for key in [keys[method.name, each.name]]
        }
        resolved[method.name] = _in_order(method, own, list(resolved.get(methods[0].name, ())))
    calls = table.get("calls", _UNBOUNDED) if is_object else _UNBOUNDED
    if is_object:
        _require("calls", calls, {"length"})
        _require_known("calls", calls.names - resolved[signature.owner].keys(), methods[0])
    for key, bounds in table.items():
        uses = [resolved[method][name] for (method, name), used in keys.items() if used == key]
        _require_used(key, bounds, uses, {"length"} if is_object and key == "calls" else set())
    return Constraints(signature, resolved, calls)


def keys_for(type_: Type) -> tuple[set[str], set[str]]:
    """The keys that the type needs, and those that it may have besides."""
    if type_ is Scalar.INT or type_ is Scalar.LONG or type_ is Scalar.FLOAT:
        return {"range"}, set()
    if type_ is Scalar.CHAR or type_ is Scalar.STRING:
        return ({"chars"} if type_ is Scalar.CHAR else {"length", "chars"}), set()
    if isinstance(type_, ListOf):
        has_length = "length" in keys_for(type_.item)[0]
        return {"length"}, _ORDER | ({"total"} if has_length else set())
    if isinstance(type_, Grid):
        return {"rows", "columns"}, {"items"}
    if type_ is Structure.LIST_NODE or type_ is Structure.TREE_NODE:
        return {"length"}, _ORDER
    if type_ is Structure.RANDOM_LIST_NODE or type_ is Structure.GRAPH_NODE:
        return {"length"}, (set() if type_ is Structure.GRAPH_NODE else {"items"})
    if type_ is Scalar.BOOL or type_ is Scalar.INT_OR_NULL or isinstance(type_, (Link, Copy)):
        return set(), set()
    return unreachable(type_)


def item_type(type_: Type) -> Type:
    """What the key `items` bounds, for a type that has it: an item, a cell or a node's value."""
    return type_.item if isinstance(type_, (ListOf, Grid)) else Scalar.INT


def _constraint(path: str, type_: Type, bounds: Bounds) -> Constraint:
    needed, allowed = keys_for(type_)
    inner: list[tuple[str, Bounds]] = []
    if bounds.fields and isinstance(type_, ListOf):
        needed, allowed = {"fields"}, allowed - {"items"}
        inner = [(f"{path}[{index}]", each) for index, each in enumerate(bounds.fields)]
    elif "items" in allowed:
        inner = [(_item_path(type_, path), bounds.items or _UNBOUNDED)]
    _require(path, bounds, needed)
    own = Bounds(**{key: getattr(bounds, key) for key in bounds.keys & (needed | allowed)})
    return Constraint(
        path, type_, own, tuple(_constraint(p, item_type(type_), b) for p, b in inner)
    )


def _item_path(type_: Type, path: str) -> str:
    if isinstance(type_, Structure):
        return f"{path}.val"
    for _ in range(2 if isinstance(type_, Grid) else 1):
        path += f"[{chr(ord('i') + path.count('['))}]"
    return path


def _require(path: str, bounds: Bounds, needed: set[str]) -> None:
    with located(message("bounds.of", path=path)):
        for key in sorted(needed - bounds.keys):
            raise InputError("table.missing_key", key=key)
        if bounds.chars is not None and not alphabet(bounds.chars):
            raise InputError("bounds.no_chars")


def _require_known(path: str, unknown: set[str], method: Method) -> None:
    for name in sorted(unknown):
        reason = message("bounds.unknown_name", name=name, method=method.name)
        raise InputError(reason.at(message("bounds.of", path=path)))


def _require_used(path: str, bounds: Bounds, uses: Sequence[Constraint], also: set[str]) -> None:
    """Methods may give one name different types, so a key need apply to only one of them."""
    for key in sorted(bounds.keys.difference(also, *(use.bounds.keys for use in uses))):
        place = message("bounds.of", path=path)
        raise InputError(message("bounds.does_not_apply", key=key).at(place))
    if bounds.items:
        items = [use.inner[0] for use in uses if use.bounds.items]
        _require_used(items[0].path, bounds.items, items, set())
    for index, field in enumerate(bounds.fields or ()):
        fields = [use.inner[index] for use in uses if use.bounds.fields]
        _require_used(fields[0].path, field, fields, set())


def _in_order(
    method: Method, constraints: dict[str, Constraint], constructor: list[str]
) -> dict[str, Constraint]:
    """As near to the signature's order as the expressions allow, since draws follow this order."""
    needs: dict[str, set[str]] = {}
    for name, outer in constraints.items():
        with located(message("bounds.of", path=outer.path)):
            used = {each for level in outer.levels() for each in level.bounds.names}
        others = constraints.keys() - {name}
        _require_known(outer.path, used - others - set(constructor), method)
        needs[name] = used & others | set(
            outer.type.targets if isinstance(outer.type, Link) else ()
        )
    ordered: dict[str, Constraint] = {}
    while waiting := [name for name in constraints if name not in ordered]:
        ready = next((name for name in waiting if needs[name] <= ordered.keys()), None)
        if ready is None:
            raise InputError("bounds.circular", names=waiting)
        ordered[ready] = constraints[ready]
    return ordered
