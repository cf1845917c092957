import random
from collections import Counter

import pytest
from recursions import NAIVE, NAIVE_PYTHON, naive_calls, outline
from support import ADD_UP, SOLUTIONS

from judge.tracing.events import FIRST_CALLS
from judge.tracing.outline import calls_below, walk

pytestmark = pytest.mark.slow
both = pytest.mark.parametrize("name", NAIVE)
# Item i says which later items call i calls: those whose distances are its bits.
JUMPS = {
    "a.py": """
        class Solution:
            def addUp(self, nums):
                def go(at):
                    for bit in range(3):
                        if nums[at] >> bit & 1 and at + bit + 1 < len(nums):
                            go(at + bit + 1)
                go(0)
                return sum(nums)
    """,
    "a.cpp": """
        struct Solution { long long addUp(vector<int>& nums) {
            function<void(int)> go = [&](int at) {
                for (int bit = 0; bit < 3; ++bit)
                    if (nums[at] >> bit & 1 && at + bit + 1 < ssize(nums)) go(at + bit + 1);
            };
            go(0);
            return accumulate(nums.begin(), nums.end(), 0);
        } };
    """,
}


def codes(trace):
    return [note.code for note in trace.notes]


@both
def test_plain_recursion_repeats_itself(traced, name):
    trace = traced(name, NAIVE[name])
    assert (trace.calls, trace.depth, trace.repeated, trace.levels) == (9, 4, 4, (1, 2, 4, 2))
    assert (trace.reference.calls, codes(trace)) == (1, ["trace.remember"])
    lines = {(x.line, x.called_at, x.returned_at, bool(x.children)) for x in walk(trace.tree)}
    assert lines == {(2, None, 5, True), (2, 5, 5, True), (2, 5, 4, False)}


@both
def test_random_recursions_match_a_count_of_paths(traced, bank, name):
    bank.add(manifest=ADD_UP.replace("time_ms = 300", "time_ms = 2000"))
    draws, largest = random.Random(1), 0
    for length in (1, 6, 13, 20, 20):
        nums = draws.choices([1, 3, 5, 6, 7, 7, 7], k=length)
        levels, reached, paths = [1], set(), Counter([0])
        while paths:
            levels.append(paths.total())
            reached, before, paths = reached | {*paths}, paths, Counter()
            for at, count in before.items():
                ends = (at + step for step in (1, 2, 3) if nums[at] & 2 ** (step - 1))
                paths.update({end: count for end in ends if end < length})
        trace, calls = traced(name, JUMPS[name], str(nums), "add-up"), sum(levels)
        assert (trace.calls, trace.levels) == (calls, tuple(levels))
        assert (trace.repeated, calls_below(trace.tree)) == (calls - 1 - len(reached), calls - 1)
        largest = max(largest, calls)
    assert largest > FIRST_CALLS


@both
def test_a_million_calls_are_counted_and_folded(traced, name):
    trace = traced(name, NAIVE[name], "n = 29")
    assert (trace.calls, trace.depth, trace.complete) == (naive_calls(29), 28, True)
    assert trace.repeated == trace.calls - 29 > 1_000_000
    assert len([*walk(trace.tree)]) <= 3000
    assert [child.result for child in trace.tree.children] == [514229, 317811]


def test_the_recording_stops_at_two_million_calls(traced):
    trace = traced("a.cpp", NAIVE["a.cpp"], "n = 33")
    assert (trace.verdict, trace.calls, trace.complete) == ("AC", 2_000_000, False)
    assert "trace.many_calls" in codes(trace)


@both
def test_an_endless_recursion_shows_its_cycle(traced, name):
    trace = traced(name, NAIVE[name].replace("n - 1", "n ^ 1"))
    assert [call.arguments["n"] for call in trace.cycle] == [5, 4]
    assert (codes(trace)[0], trace.complete) == ("trace.exact_cycle", False)
    assert len([*walk(trace.tree)]) < 10


def test_a_missed_base_case_is_told_from_a_cycle(traced):
    trace = traced("a.py", NAIVE_PYTHON.replace("n <= 2", "n == 9"))
    assert (codes(trace)[0], [call.called_at for call in trace.cycle]) == ("trace.runaway", [5])


@pytest.mark.parametrize(
    ("name", "fault", "verdict"),
    [
        ("a.py", "return 2 // (n - 1)", "RE"),
        ("a.cpp", "return vector{2}[2 - n]", "RE"),
        pytest.param("a.py", "return n if n == 2 else sum(count())", "TLE", marks=pytest.mark.slow),
    ],
)
def test_a_run_that_fails_keeps_its_calls_so_far(traced, name, fault, verdict):
    trace = traced(name, NAIVE[name].replace("return n", fault), "n = 3")
    assert (trace.verdict, trace.complete, trace.cycle) == (verdict, False, ())
    assert [*outline(trace.tree)] == ["climbStairs(3) !", ".climbStairs(2) 2", ".climbStairs(1) !"]


def test_repeats_that_are_no_waste_get_no_advice_to_remember(traced):
    queens = traced("a.py", (SOLUTIONS / "n-queens/plain.py").read_text(), "4", "n-queens")
    # The search tree of four queens has 17 nodes.
    assert (queens.calls, queens.reference.calls) == (18, 18)
    assert codes(queens) == ["trace.outside_state"]
    remembering = """
        class Solution:
            known = {1: 1, 2: 2}
            def climbStairs(self, n):
                if n not in self.known:
                    self.known[n] = self.climbStairs(n - 1) + self.climbStairs(n - 2)
                return self.known[n]
    """
    assert codes(traced("a.py", remembering)) == ["trace.cheap_repeats"]


@pytest.mark.parametrize("file", ["plain.py", "reference.cpp"])
def test_each_operation_on_an_object_is_a_first_call(traced, file):
    slug, typed = "implement-trie-prefix-tree", '["Trie","insert","search"]\n[[],["ab"],["ab"]]'
    trace = traced(file, (SOLUTIONS / slug / file).read_text(), typed, slug)
    firsts = [next(outline(call)) for call in trace.tree.children]
    assert (trace.verdict, firsts[-2:]) == ("AC", ["insert(ab)", "search(ab) True"])
