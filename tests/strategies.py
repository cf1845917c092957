"""Hypothesis strategies for types and their values."""

from hypothesis import strategies as st

from judge.values.bounds import Bounds
from judge.values.constraints import constraints_of, item_type, keys_for
from judge.values.signature import Method, Parameter, Signature
from judge.values.types import Grid, ListOf, Scalar, Structure, parts, stored

INTS = st.integers(-(2**31), 2**31 - 1)
types = st.recursive(
    st.sampled_from([each for each in (*Scalar, *Structure) if each is not Scalar.INT_OR_NULL]),
    lambda inner: st.builds(ListOf, inner, st.booleans()) | st.builds(Grid, inner),
    max_leaves=3,
).filter(lambda type_: len(parts(type_)) <= 4)


@st.composite
def trees(draw):
    order, places = [], 1
    for entry in draw(st.lists(st.none() | INTS, max_size=12)):
        if places:
            order.append(entry)
            places += -1 if entry is None else 1
    while order and order[-1] is None:
        order.pop()
    return order


def values_of(type_):
    if type_ is Structure.RANDOM_LIST_NODE:
        return st.lists(st.tuples(INTS, st.none() | st.just(0)).map(list), max_size=4)
    type_ = stored(type_)
    if isinstance(type_, Grid):
        rows = lambda width: st.lists(values_of(type_.item), min_size=width, max_size=width)  # noqa: E731
        return st.integers(0, 3).flatmap(lambda width: st.lists(rows(width), max_size=3))
    if isinstance(type_, ListOf):
        return st.lists(values_of(type_.item), max_size=4)
    return {
        Scalar.INT: INTS,
        Scalar.LONG: st.integers(-(2**63), 2**63 - 1),
        Scalar.FLOAT: st.floats(-1e300, 1e300),
        Scalar.BOOL: st.booleans(),
        Scalar.CHAR: st.characters(max_codepoint=127),
        Scalar.STRING: st.text(max_size=6),
        Structure.TREE_NODE: trees(),
    }[type_]


typed_values = types.flatmap(lambda type_: st.tuples(st.just(type_), values_of(type_)))


def taking(type_):
    return Signature("value", (Method("f", (Parameter("x", type_),), type_),))


def small_bounds(type_, **more):
    """Whatever keys the type needs, at every level."""
    pairs = {"range": (-9, 9), "length": (0, 4), "rows": (1, 2), "columns": (1, 2), "chars": "a-c"}
    needed, allowed = keys_for(type_)
    items = {"items": small_bounds(item_type(type_))} if "items" in allowed else {}
    return Bounds(**{key: pairs[key] for key in needed}, **items, **more)


def constrained(type_, **more):
    return constraints_of(taking(type_), {"x": small_bounds(type_, **more)})
