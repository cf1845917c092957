"""What a sweep holds, and what its parts draw."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ADD_UP, constraints, write

from judge.cases.suite import fetch_cases
from judge.messages.errors import JudgeError
from judge.settings import read_settings
from judge.sweep.changes import echoed, near_miss
from judge.sweep.dice import Dice
from judge.sweep.inputs import spread
from judge.sweep.labels import Labels
from judge.sweep.sampler import sampled, tiny_inputs
from judge.sweep.store import fetch_sweep
from judge.sweep.theme import random_theme
from judge.values.text import read_input, write_input
from judge.workspace import Workspace

NUMBER = "{ range = [-999, 999] }"
MANY = f"{{ length = [0, 99], items = {NUMBER} }}"
WORD = '{ length = [0, 30], chars = "a-zA-Z" }'
SHAPES = [
    ("f(a: list<int>, b: int) -> int", f"a = {MANY}\nb = {NUMBER}"),
    ("f(p: TreeNode, q: TreeNode) -> int", f"p = {MANY}\nq = {MANY}"),
    ("f(t: TreeNode, n: node<t>) -> int", f"t = {MANY}"),
    ("f(h: ListNode, at: cycle<h>) -> int", f"h = {MANY}"),
    ("f(a: ListNode, b: ListNode, n: shared<a, b>) -> int", f"a = {MANY}\nb = {MANY}"),
    ("f(h: RandomListNode, g: GraphNode) -> int", f"h = {MANY}\ng = {{ length = [0, 9] }}"),
    (
        "f(s: string, w: list<string>) -> int",
        f"s = {WORD}\nw = {{ length = [0, 9], items = {WORD} }}",
    ),
    (
        "f(g: grid<char>, c: char, s: string) -> int",
        f'g = {{ rows = [0, 9], columns = [0, 9], items.chars = "a-c" }}\n'
        f'c.chars = "a-c"\ns = {WORD}',
    ),
    ("f(x: list<float>, y: float, b: bool) -> int", f"x = {MANY}\ny = {NUMBER}"),
    (
        "f(n: int, e: list<list<int>>, x: list<list<int>>) -> int",
        f"""n.range = [1, 50]
        e = {{ length = [0, 9], items.fields = [{{ range = [1, "n"] }}, {NUMBER}] }}
        x = {{ length = [0, 9], items = {MANY} }}""",
    ),
    (
        "Box(size: int); put(x: int, s: string); get() -> int",
        f"calls.length = [0, 99]\nsize.range = [1, 9]\nx = {NUMBER}\ns = {WORD}",
    ),
]
PAIR = """
    format = 1
    title = { en = "Pair" }
    signature = "same(s: string, t: string) -> bool"
    examples = [{ input = 's = "ab", t = "ba"', output = "true" }]
    cases = { sweep = 1000, random = 0, boundary = false }

    [bounds]
    s = { length = [1, 50], chars = "a-z" }
    t = { length = [1, 50], chars = "a-z" }
"""
ANAGRAMS = "def same(s, t):\n    return sorted(s) == sorted(t)\n"
SWEPT = ADD_UP.replace("random = 2", "random = 2, sweep = 300")


@pytest.fixture
def drawn(environment, bank):
    """A sweep's inputs as values, each with its answer's text."""

    def draw(slug, salt="", **settings):
        with Workspace(read_settings(environment | settings)) as workspace:
            problem = workspace.catalog.find(slug)
            sweep = fetch_sweep(workspace, problem, fetch_cases(workspace, problem), salt=salt)
        pairs = zip(sweep.inputs.texts, sweep.inputs.answers, strict=True) if sweep else ()
        return [(read_input(problem.signature, text), answer.decode()) for text, answer in pairs]

    return draw


@pytest.mark.parametrize(
    ("kind", "sizes"),
    [("list", 'length = ["n - 1", 20000]'), ("grid", 'rows = ["n", "n"], columns = [1, 1]')],
)
def test_a_size_that_another_parameter_forces_is_not_drawn_if_it_is_large(kind, sizes):
    bounds = f"n = {{ range = [1, 20000] }}\na = {{ {sizes}, items = {NUMBER} }}"
    limits, dice = constraints(f"f(n: int, a: {kind}<int>) -> int", bounds), Dice(1)
    drawn = [sampled(limits, dice, random_theme(dice)) for _ in range(200)]
    assert None in drawn and 0 < max(len(values[1]) for values in drawn if values) <= 1000


@given(st.sampled_from(SHAPES), st.integers(0, 2**32))
def test_every_change_keeps_the_types_and_leaves_its_parent_alone(shape, seed):
    limits, dice = constraints(*shape), Dice(seed)
    values, labels = sampled(limits, dice, random_theme(dice)), Labels(limits)
    for _ in range(12 if values else 0):
        before, change = repr(values), dice.pick((near_miss, near_miss, echoed, None))
        child = change(limits, dice, values) if change else labels.replaced(dice, values)
        assert repr(values) == before
        assert read_input(limits.signature, write_input(limits.signature, child)) == child
        values = child if len(repr(child)) < 2000 else values


def test_all_the_tiny_inputs_are_listed():
    listed = {
        tuple(a) for (a,) in tiny_inputs(constraints("f(a: list<int>) -> int", f"a = {MANY}"), 1)
    }
    for values, longest in (((0, 1), 7), ((-1, 0, 1), 5), ((-2, -1, 0, 1, 2), 3)):
        assert listed >= {each for n in range(longest + 1) for each in product(values, repeat=n)}


def test_tiny_trees_come_in_every_shape():
    limits = constraints("f(t: TreeNode) -> int", "t = { length = [0, 9], items.range = [0, 0] }")
    shapes = Counter(each.count("0") for each in {repr(tree) for tree in tiny_inputs(limits, 1)})
    assert [shapes[nodes] for nodes in range(7)] == [1, 1, 2, 5, 14, 42, 132]


@given(st.integers(0, 200), st.integers(1, 70))
def test_a_sample_has_no_repeats_and_comes_from_the_whole(total, count):
    chosen = spread(range(total), count)
    assert chosen == sorted(set(chosen)) and len(chosen) == min(total, count)
    assert not chosen or (chosen[0] <= total // count and chosen[-1] >= total - 1 - total // count)


def test_a_rare_yes_gets_half_the_places_and_every_letter_is_used(bank, drawn):
    pairs = drawn(bank.add("pair", PAIR, ANAGRAMS))
    assert len(pairs) == len({repr(values) for values, _ in pairs}) == 1000
    assert all((answer == "true") == (Counter(s) == Counter(t)) for (s, t), answer in pairs)
    assert 400 <= sum(answer == "true" for _, answer in pairs) <= 600
    assert len({letter for (s, _), _ in pairs for letter in s}) == 26


def test_a_sweep_is_the_same_on_any_cache_and_a_salt_changes_it(bank, drawn, tmp_path):
    slug = bank.add(manifest=SWEPT)
    first = drawn(slug)
    assert first == drawn(slug, JUDGE_CACHE=str(tmp_path / "other")) != drawn(slug, "pepper")
    numbers = {number for (nums,), _ in first for number in nums}
    assert (min(numbers), max(numbers)) == (-9, 9)
    assert all(1 <= len(nums) <= 20 and int(answer) == sum(nums) for (nums,), answer in first)


def test_sweep_functions_add_inputs_and_promises_rule_them_out(bank, drawn):
    slug = bank.add(manifest=SWEPT)
    script = """
        def define(cases):
            cases.promise(lambda nums: len(nums) < 2 or nums[0] != nums[1])
            cases.sweep_filter(lambda nums: len(nums) != 4)
            cases.sweep(lambda random: ([8, -7, 6, -5, 4, random.between(-12, 12)],))
            cases.sweep(lambda random: ([3, 9 // random.between(0, 3), 1, 2, 3, 4, 5],))
    """
    write(bank.root / "problems" / slug / "cases.py", script)
    lists = [nums for (nums,), _ in drawn(slug)]
    assert not any(nums[1:2] == nums[:1] or len(nums) == 4 for nums in lists)
    assert len({nums[5] for nums in lists if len(nums) == 6 and nums[:5] == [8, -7, 6, -5, 4]}) > 12
    assert [3, 9, 1, 2, 3, 4, 5] in lists and max(map(max, lists)) == 9


@pytest.mark.slow
def test_cases_cpp_has_sweep_functions_too(bank, drawn):
    code = """
        cases.promise([](const std::vector<int>& nums) { require(nums.back() != 0, "zero"); });
        cases.sweep([](Random& random) {
            return std::tuple(std::vector{8, -7, 6, -5, 4, random.between(-2, 2)});
        });"""
    lists = [nums for (nums,), _ in drawn(bank.add(manifest=SWEPT, cases=code))]
    assert all([8, -7, 6, -5, 4, last] in lists for last in (-2, -1, 1, 2))
    assert all(nums[-1] for nums in lists)


@pytest.mark.parametrize(
    ("body", "words"), [("([99],)", "nums[i] is 99"), ("1 // 0", "ZeroDivisionError")]
)
def test_a_sweep_function_that_never_works_is_an_error(bank, drawn, body, words):
    slug = bank.add(manifest=SWEPT)
    script = f"def define(cases):\n    cases.sweep(lambda random: {body})\n"
    write(bank.root / "problems" / slug / "cases.py", script)
    with pytest.raises(JudgeError) as caught:
        drawn(slug)
    assert words in str(caught.value) and "cases.py" in str(caught.value)


def test_a_reference_that_fails_on_a_small_input_is_named_with_it(bank, drawn):
    reference = "def addUp(nums):\n    return sum(nums) // (nums != [0, 1])\n"
    with pytest.raises(JudgeError, match=r"(?s)nums = \[0,1\].*ZeroDivisionError"):
        drawn(bank.add(manifest=SWEPT, reference=reference))


def test_a_reference_that_keeps_state_still_gives_right_answers(bank, drawn):
    reference = "seen = []\ndef addUp(nums):\n    seen.extend(nums)\n    return sum(seen)\n"
    pairs = drawn(bank.add(manifest=SWEPT.replace("300 }", "100 }"), reference=reference))
    assert len(pairs) == 100 and all(int(answer) == sum(nums) for (nums,), answer in pairs)


def test_few_inputs_have_a_large_count_or_a_large_answer(bank, drawn):
    manifest = """
        format = 1
        title = { en = "Zeros" }
        signature = "zeros(n: int, fill: int) -> list<int>"
        examples = [{ input = "n = 1, fill = 0", output = "[0]" }]
        cases = { sweep = 1000, random = 0, boundary = false }
        bounds = { n = { range = [0, "10^5"] }, fill = { range = [-5, 5] } }
    """
    pairs = drawn(bank.add("zeros", manifest, "def zeros(n, fill):\n    return [fill] * n\n"))
    assert len(pairs) > 300 and 0 < sum(n > 100 for (n, _), _ in pairs) <= 12
    assert max(len(answer) for _, answer in pairs) <= 6000


def test_a_problem_whose_cases_hold_every_input_has_no_sweep(drawn):
    assert drawn("climbing-stairs") == []
