import json
import re
import shlex
import subprocess
from itertools import islice

import pytest
from hypothesis import given
from strategies import constrained, typed_values
from support import ADD_UP, ADD_UP_REFERENCE, SOLUTIONS, write

from judge.feedback.candidates import smaller_inputs
from judge.feedback.difference import difference
from judge.values.plain import conform

# Long enough that a busy machine finishes too.
PATIENT = {"JUDGE_SHRINK_MS": "120000"}
MISTAKES = {
    "re_short_diagonals.cpp": r"^re_short_diagonals.cpp:17: index 2 is outside .* of size 2",
    "re_short_diagonals.py": r"^re_short_diagonals.py:14: IndexError.*len\(falling\) = 2, down = 2",
    "re_unshifted_diagonal.cpp": r"^re_unshifted_diagonal.cpp:17: index -1 is outside",
    "wa_unshifted_diagonal.py": "does each mark stand for one thing",
    "wa_mark_not_undone.cpp": "undone after the recursive call",
    "wa_mark_not_undone.py": "undone after the recursive call",
    "wa_recorded_early.cpp": "recorded before its last row",
    "wa_recorded_early.py": "recorded before its last row",
    "wa_live_board.py": "changed after it was recorded",
    "wa_only_columns.cpp": r"the queens at \(0, 0\) and \(1, 1\) share a diagonal",
    "wa_only_columns.py": r"the queens at \(0, 0\) and \(1, 1\) share a diagonal",
    "wa_rows_sorted.py": "share a diagonal",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", MISTAKES)
def test_each_known_mistake_gets_a_message_that_leads_to_it(cli, name):
    assert re.search(MISTAKES[name], cli.json("submit", SOLUTIONS / "n-queens" / name)["message"])


def test_a_duplicate_in_place_of_an_answer_names_both(cli):
    code = (SOLUTIONS / "n-queens" / "plain.py").read_text()
    message = cli.submit(
        "51", "a.py", code.replace("return boards", "return boards[:1] * len(boards)")
    )["message"]
    assert '[".Q..","...Q","Q...","..Q."] is duplicated' in message
    assert '["..Q.","Q...","...Q",".Q.."] is missing' in message


@pytest.mark.parametrize(
    ("slug", "values", "due", "got", "reason"),
    [
        ("reorder-list", [[1, 2, 3]], [1, 3, 2], [1, 2, 2], "head[1]: expected 3, got 2"),
        ("reorder-list", [[1, 2, 3]], [1, 3, 2], [1, 2, 3], "head is unchanged"),
        ("reorder-list", [[1, 2, 3]], [1, 3, 2], [1, 2, 3], "head[1]: expected 3, got 2"),
        ("reorder-list", [[1, 2]], [1, 2], [1], "the first missing one is 2"),
        (
            "sudoku-solver",
            [[]],
            [["1"], ["2"]],
            [["1"], ["."]],
            'board[1][0]: expected "2", got "."',
        ),
        ("297", [], [1, 2, 3], [1, 2], "the right child of 1: expected 3, got null"),
        ("133", [], [[2], [1]], [[2], []], "result[1]: 1 is missing"),
        (
            "208",
            [["Trie"], ["search", "a"]],
            [None, False],
            [None, True],
            'call 1, search("a"): result: expected false, got true',
        ),
    ],
)
def test_the_first_place_that_differs_is_named(workspace, slug, values, due, got, reason):
    assert reason in str(difference(workspace.catalog.find(slug), values, due, got, lambda _: None))


def test_a_result_past_32_bits_is_shown_beside_the_right_one(cli):
    path = SOLUTIONS / "reverse-integer" / "wa_tests_the_input.py"
    report = cli.json("run", path, "--input", "1000000003")
    assert report["code"] == "malformed_output"
    assert report["message"] == "expected 0, got 3000000001, which does not fit in a 32-bit integer"


def test_a_forgotten_letter_shrinks_to_its_key(cli):
    path = next((SOLUTIONS / "keypad-combinations").glob("wa_forgets_z.*"))
    assert cli.json("submit", path, **PATIENT)["failure"]["input"] == 'digits = "9"'


@pytest.mark.slow
def test_node_arguments_shrink_with_their_tree(cli):
    path = next(SOLUTIONS.glob("lowest-*/re_assumes_p_smaller.py"))
    assert cli.json("submit", path, **PATIENT)["failure"]["input"] == "root = [2,1], p = 2, q = 1"


def test_a_failure_shrinks_inside_the_bounds_and_its_command_reruns_it(cli, bank):
    code = ADD_UP_REFERENCE.replace("sum(nums)", "sum(nums) + (len(nums) > 3 and max(nums) > 1)")
    shrunk = cli.submit(bank.add(), "my file.py", code, **PATIENT)
    plain = cli.submit("add-up", "my file.py", code, "--no-shrink")
    assert sorted(json.loads(shrunk["failure"]["input"].removeprefix("nums = "))) == [0, 0, 0, 2]
    assert (shrunk["failure"]["shrunk"], plain["failure"]["shrunk"]) == (True, False)
    assert (shrunk["verdict"], shrunk["passed"]) == (plain["verdict"], plain["passed"])
    again = cli.json(*shlex.split(shrunk["rerun"])[1:])
    assert (again["verdict"], again["failure"]["input"]) == ("WA", shrunk["failure"]["input"])


def test_shrinking_keeps_the_promises_and_the_verdict(cli, bank):
    promise = 'cases.promise([](std::vector<int> nums) { require(nums.size() != 1, "one item"); });'
    code = ADD_UP_REFERENCE.replace("sum(nums)", "99 // min(abs(n) for n in nums) + 999")
    report = cli.submit(bank.add(cases=promise), "a.py", code, **PATIENT)
    values = json.loads(report["failure"]["input"].removeprefix("nums = "))
    assert len(values) == 2 and (0 in values) == (report["verdict"] == "RE")


@given(typed_values)
def test_candidates_keep_their_type_and_differ(typed):
    type_, value = typed
    if "GraphNode" not in str(type_):
        for [candidate] in islice(smaller_inputs(constrained(type_), [value]), 50):
            assert candidate != value and conform(type_, candidate, "x") == candidate


KEEPERS = {
    "a.py": """
        class Solution:
            seen = []
            def addUp(self, nums):
                self.seen += nums
                return sum(self.seen)
    """,
    "a.cpp": """
        int total;
        struct Solution { int addUp(vector<int> v) { for (int n : v) total += n; return total; } };
    """,
}


@pytest.mark.parametrize("name", KEEPERS)
def test_state_kept_between_calls_earns_a_note(cli, bank, name):
    report = cli.submit(bank.add(), name, KEEPERS[name])
    assert report["verdict"] == "AC" and "keeps state between calls" in str(report["notes"])
    assert "keeps state" not in str(cli.submit("add-up", "b.py", ADD_UP_REFERENCE)["notes"])


def test_a_checker_that_fails_after_the_verdict_does_not_change_it(cli, bank):
    slug = bank.add(manifest=ADD_UP.replace("cases =", "compare.checker = true\n    cases ="))
    script = "def define(cases): cases.checker(lambda nums, got, due: 1 // (got == due))"
    write(bank.root / "problems" / slug / "cases.py", script)
    assert cli.submit(slug, "a.py", KEEPERS["a.py"])["verdict"] == "AC"


OVERFLOWING = """
    struct Solution { long long addUp(vector<int>& nums) {
        int* one = new int[1];
        volatile int stray = one[nums.size()];
        return accumulate(nums.begin(), nums.end(), 0);
    } };
"""


def test_sanitizers_catch_what_a_plain_run_accepts(cli, bank):
    assert cli.submit(bank.add(), "a.cpp", OVERFLOWING)["verdict"] == "AC"
    report = cli.submit("add-up", "a.cpp", OVERFLOWING, "--sanitize", "--no-shrink")
    assert (report["verdict"], report["message"]) == (
        "RE",
        "a.cpp:3: an access is outside its array",
    )


def test_a_crash_in_c_names_its_line(cli, bank):
    code = "#include <stdlib.h>\nint main() {\nchar* volatile p = malloc(1); free(p);\nfree(p); }"
    assert (
        cli.submit(bank.add(), "a.c", code, "--no-shrink")["message"]
        == "a.c:4: memory is used wrongly (double-free)"
    )


def test_a_wrong_answer_is_traced_to_its_line_after_the_verdict(cli, bank):
    write(cli.folder / "a.cpp", OVERFLOWING.replace(", 0);", ", 1);"))
    lines = cli("submit", bank.add(), "a.cpp").stdout.splitlines()
    assert lines[0].startswith("WA") and lines[-1].endswith(
        "a.cpp:3: an access is outside its array"
    )


def test_debug_leaves_a_program_that_fails_in_the_same_way(cli, bank):
    write(cli.folder / "a.cpp", OVERFLOWING)
    assert "gdb -q -cd add-up.debug" in cli("run", bank.add(), "a.cpp", "--debug").stdout
    left = subprocess.run(
        "./program < input.txt 3>&1",
        shell=True,
        cwd=cli.folder / "add-up.debug",
        capture_output=True,
        text=True,
    )
    assert "heap-buffer-overflow" in left.stderr


def test_a_huge_wrong_answer_fits_one_screen(cli):
    code = (SOLUTIONS / "n-queens" / "plain.py").read_text()
    noisy = (
        "print('noise\\n' * 9999); return boards[9:] + [['Q' * n] * n] * 400 if n == 9 else boards"
    )
    write(cli.folder / "a.py", code.replace("return boards", noisy))
    shown = cli("submit", "51", "a.py", "--all").stdout
    assert len(shown.splitlines()) <= 60 and "is missing" in shown and "share a row" in shown


def test_a_long_argument_hides_none_of_the_others(cli):
    write(cli.folder / "a.py", "def hasCycle(head): return False")
    shown = cli("run", "141", "a.py", "--input", f"{[7] * 5000}, 4321").stdout
    assert "head (5,000 items) = [7,7," in shown and "pos = 4321" in shown


def test_a_pass_that_is_far_slower_than_the_reference_gets_a_note(cli):
    code = """
        class Solution:
            def hammingWeight(self, n):
                while n == 2**31 - 1 and time.process_time() < {}: pass
                return n.bit_count()
    """
    slow, quick = (cli.submit("number-of-1-bits", "a.py", code.format(s)) for s in (2, 0))
    assert (slow["verdict"], quick["notes"]) == ("AC", [])
    assert "100 times slower" in slow["notes"][0]
