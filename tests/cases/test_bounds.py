import re
import tomllib

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.cases.derive import BOUNDARIES, Maker, every_input
from judge.cases.random import Random
from judge.messages.errors import InputError
from judge.model.bounds import Bounds
from judge.model.notation import parse_input
from judge.model.signature import parse_signature
from judge.model.validation import all_ends, validate

DIGIT = "{ range = [0, 9] }"
SHAPES = {
    "scalars": ("k: int, row: int", 'k = { range = [1, 3] }\nrow = { range = [0, "2^k - 1"] }'),
    "list": (
        "a: list<int>",
        f"a = {{ length = [1, 4], distinct = true, sorted = true, items = {DIGIT} }}",
    ),
    "words": (
        "a: list<string>",
        'a = { length = [1, 2], total = 6, items = { length = [0, 3], chars = "a-c" } }',
    ),
    "grid": (
        "a: grid<char>",
        'a = { rows = [1, 3], columns = ["rows", "rows"], items = { chars = "xo" } }',
    ),
    "tree": (
        "a: TreeNode, p: node<a>",
        f"a = {{ length = [1, 7], distinct = true, sorted = true, items = {DIGIT} }}",
    ),
    "cycle": ("a: ListNode, pos: cycle<a>", f"a = {{ length = [0, 3], items = {DIGIT} }}"),
    "graph": ("a: GraphNode", "a = { length = [0, 6] }"),
}


def described(shape):
    parameters, bounds = SHAPES[shape]
    table = msgspec.convert(tomllib.loads(bounds), dict[str, Bounds])
    return parse_signature(f"f({parameters}) -> int"), table


def test_the_engine_is_splitmix64():
    random = Random(1234567)
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [random.bits() for _ in range(3)] == published


def test_draws_match_the_cpp_twin():
    """tests/native/random_test.cpp holds the same values."""
    random = Random(7)
    assert [random.between(-5, 5) for _ in range(4)] == [-3, -5, -5, -5]
    assert random.distinct(4, 1, 9) == [4, 8, 7, 5]


@given(st.sampled_from(list(SHAPES)), st.integers(0, 2**64 - 1), st.none() | st.integers(0, 5))
def test_derived_inputs_keep_their_bounds(shape, seed, small):
    signature, table = described(shape)
    values = Maker(Random(seed), small=small).input(signature, table)
    assert validate(signature, table, values) <= all_ends(signature, table)


@pytest.mark.parametrize("shape", SHAPES)
def test_boundary_inputs_reach_every_end(shape):
    signature, table = described(shape)
    inputs = [Maker(Random(1), *choices).input(signature, table) for choices in BOUNDARIES]
    reached = set().union(*(validate(signature, table, values) for values in inputs))
    assert reached == all_ends(signature, table)


def test_a_few_integers_are_enumerated():
    assert every_input(*described("scalars")) == [
        [k, row] for k in (1, 2, 3) for row in range(2**k)
    ]
    assert every_input(*described("list")) is None


@pytest.mark.parametrize(
    ("shape", "text", "reason"),
    [
        ("scalars", "2, 4", "row is 4, but must be from 0 to 3"),
        ("list", "[]", "the length of a is 0"),
        ("list", "[1,10]", "a[i] is 10"),
        ("list", "[1,1]", "distinct"),
        ("list", "[2,1]", "sorted"),
        ("words", '["ad"]', 'a[i] holds "d"'),
        ("grid", '[["x","o"]]', "the number of columns in a is 2"),
        ("tree", "[5,2,7,1,6], 5", "sorted"),
        ("tree", "[5], 4", "exactly once"),
        ("cycle", "[1], 1", "an index into a"),
        ("graph", "[[2],[]]", "both its ends"),
        ("graph", "[[],[]]", "connected"),
    ],
)
def test_an_input_out_of_bounds_names_the_bound(shape, text, reason):
    signature, table = described(shape)
    with pytest.raises(InputError, match=re.escape(reason)):
        validate(signature, table, parse_input(signature, text))
