import re
import tomllib

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import constrained, types

from judge.cases.derive import BOUNDARIES, InputSampler, every_input
from judge.messages.errors import InputError
from judge.values.bounds import Bounds
from judge.values.constraints import constraints_of
from judge.values.notation import parse_input
from judge.values.random import Random
from judge.values.signature import parse_signature
from judge.values.types import ListOf
from judge.values.validation import all_ends, validate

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
    "random list": ("a: RandomListNode", f"a = {{ length = [0, 6], items = {DIGIT} }}"),
    "trees": (
        "a: list<TreeNode>",
        f"a = {{ length = [1, 9], sorted = true, items = {{ length = [0, 3], items = {DIGIT} }} }}",
    ),
    "edges": (
        "edges: array<array<int>>, n: int",
        """n = { range = [2, 5] }
        [edges]
        length = [1, 9]
        items.distinct = true
        items.fields = [{ range = [0, "n - 1"] }, { range = [0, "n - 1"] }, { range = [100, 999] }]
        """,
    ),
    "one name": (
        "Store(); add(x: int); find(x: string) -> int; drop(x: int)",
        """calls = { length = [1, 60] }
        x = { range = [1, 9], length = [1, 3], chars = "ab" }
        "drop.x" = { range = [20, 29] }""",
    ),
    "constructor": (
        "Table(size: int); get(at: int) -> int",
        """calls = { length = ["size", "2 * size"] }
        size = { range = [1, 9] }
        at = { range = [0, "size - 1"] }""",
    ),
}


def described(shape):
    parameters, bounds = SHAPES[shape]
    table = msgspec.convert(tomllib.loads(bounds), dict[str, Bounds])
    signature = parameters if "(" in parameters else f"f({parameters}) -> int"
    return constraints_of(parse_signature(signature), table)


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
    constraints = described(shape)
    values = InputSampler(Random(seed), small=small).input(constraints)
    assert validate(constraints, values) <= all_ends(constraints)


@pytest.mark.parametrize("shape", SHAPES)
def test_boundary_inputs_reach_every_end(shape):
    constraints = described(shape)
    # With one call, only some seeds choose the method whose ends are wanted.
    samplers = [InputSampler(Random(seed), *each) for seed in range(6) for each in BOUNDARIES]
    inputs = [sampler.input(constraints) for sampler in samplers]
    reached = set().union(*(validate(constraints, values) for values in inputs))
    assert reached == all_ends(constraints)


def test_a_few_integers_are_enumerated():
    assert every_input(described("scalars")) == [[k, row] for k in (1, 2, 3) for row in range(2**k)]
    assert every_input(described("list")) is None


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
        ("random list", "[[1,1]]", "has the node [1,1]"),
        ("random list", "[[null,0]]", "has the node [null,0]"),
        ("trees", "[[1,2],[1,null,2]]", "a must be sorted"),
        ("edges", "[[0,3,100]], 3", "edges[i][1] is 3, but must be from 0 to 2"),
        ("edges", "[[0,1,99]], 3", "edges[i][2] is 99"),
        ("edges", "[[0,1]], 3", "edges[i] must have 3 items, but has 2"),
        ("edges", "[[1,1,100]], 3", "the values in edges[i] must be distinct"),
        ("one name", '["Store","find"] [[],["c"]]', 'x holds "c"'),
        ("one name", '["Store","drop"] [[],[9]]', "drop.x is 9, but must be from 20 to 29"),
        ("constructor", '["Table","get"] [[1],[1]]', "at is 1, but must be from 0 to 0"),
    ],
)
def test_an_input_out_of_bounds_names_the_bound(shape, text, reason):
    constraints = described(shape)
    with pytest.raises(InputError, match=re.escape(reason)):
        validate(constraints, parse_input(constraints.signature, text))


@given(types, st.integers(0, 2**64 - 1))
def test_a_list_of_any_type_can_be_drawn_sorted(item, seed):
    constraints = constrained(ListOf(item), sorted=True)
    values = InputSampler(Random(seed)).input(constraints)
    assert validate(constraints, values) <= all_ends(constraints)


@pytest.mark.parametrize(
    ("signature", "bounds", "reason"),
    [
        ("f(a: int) -> int", "a = { range = [1, 2], chars = 'a' }", '"chars" does not apply'),
        ("f(a: int) -> int", "a = { range = [1, 'b'] }", '"b" is not another parameter of f'),
        ("f(a: int, b: int) -> int", "a.range = [1, 'b']\nb.range = [1, 'a']", "in a circle"),
        ("f(a: list<int>)", "a = { length = [1, 2], fields = [{ range = [1, 2] }] }", '"length"'),
        (
            "f(a: list<int>)",
            "a = { fields = [{ range = [1, 2] }, {}] }",
            'a[1]: missing the key "range"',
        ),
        ("T(); f(x: int); g(x: string)", "calls.length = [1, 2]\nx.range = [1, 2]", '"chars"'),
        ("T(); f()", "calls = { length = [1, 2], sorted = true }", '"sorted" does not apply'),
        ("T(); f(k: int)", "calls.length = [1, 'k']\nk.range = [1, 2]", '"k" is not another'),
    ],
)
def test_bounds_that_cannot_hold_are_refused(signature, bounds, reason):
    table = msgspec.convert(tomllib.loads(bounds), dict[str, Bounds])
    with pytest.raises(InputError, match=re.escape(reason)):
        constraints_of(parse_signature(signature), table)


def test_a_generator_can_look_up_the_ends_that_need_no_argument():
    assert described("edges").constants == {
        "low len(edges)": "1",
        "high len(edges)": "9",
        "low n": "2",
        "high n": "5",
        "low edges[i][0]": "0",
        "low edges[i][1]": "0",
        "low edges[i][2]": "100",
        "high edges[i][2]": "999",
    }
