"""Hypothesis strategies for types and their values."""

from hypothesis import strategies as st

from judge.model.signature import NODES, SCALARS, Method, Parameter, Signature, Type

INTS = st.integers(-(2**31), 2**31 - 1)
types = st.recursive(
    st.sampled_from([Type(kind) for kind in SCALARS + NODES]),
    lambda inner: st.builds(Type, st.sampled_from(["array", "list", "grid"]), inner),
    max_leaves=3,
).filter(lambda type_: len(type_.parts()) <= 4)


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
    type_ = type_.stored
    if type_.kind == "grid":
        rows = lambda width: st.lists(values_of(type_.of), min_size=width, max_size=width)  # noqa: E731
        return st.integers(0, 3).flatmap(lambda width: st.lists(rows(width), max_size=3))
    if type_.of:
        return st.lists(values_of(type_.of), max_size=4)
    return {
        "int": INTS,
        "long": st.integers(-(2**63), 2**63 - 1),
        "float": st.floats(-1e300, 1e300),
        "bool": st.booleans(),
        "char": st.characters(max_codepoint=127),
        "string": st.text(max_size=6),
        "TreeNode": trees(),
    }[type_.kind]


typed_values = types.flatmap(lambda type_: st.tuples(st.just(type_), values_of(type_)))


def taking(type_):
    return Signature("value", (Method("f", (Parameter("x", type_),), type_),))
