"""What a TLE says of its cause."""

import json

import pytest
from minimums import HALVING, SLUG, each_language
from support import ADD_UP, installed, write

pytestmark = pytest.mark.slow
# So that a busy machine cuts nothing short.
PATIENT = {"JUDGE_SHRINK_MS": "120000"}
HURRIED = ADD_UP.replace("time_ms = 300", "time_ms = 100")


@each_language
def test_a_stuck_loop_is_shown_with_its_line_and_the_smallest_input(cli, workspace, name, language):
    """Rounding down never moves `low` in a falling pair. The other loop is innocent."""
    installed(workspace, language)
    report = cli.submit(SLUG, name, HALVING[name].replace("mid + 1", "mid"), **PATIENT)
    assert (report["verdict"], report["code"]) == ("TLE", "cpu_limit")
    first, second = json.loads(report["failure"]["input"].removeprefix("nums = "))
    assert 0 < first - second <= 2 and abs(first) <= 2
    assert "Stuck: " in report["message"] and f"{name}:3: this loop" in report["message"]


def test_an_inner_loop_that_ends_is_not_blamed_for_an_outer_one(cli, bank):
    source = """
        def addUp(nums):
            total = 0
            while len(nums) > 2:
                for _ in range(3):
                    total += 1
            return sum(nums)
    """
    report = cli.submit(bank.add(manifest=HURRIED), "a.py", source, "--locale", "zh", **PATIENT)
    assert report["failure"]["input"] == "nums = [0,0,0]" and "a.py:3" in report["message"]
    assert "Stuck" not in report["message"]


def test_a_loop_that_counts_up_to_a_large_number_is_not_called_endless(cli, bank):
    source = """
        def addUp(nums):
            total = 0
            while total < abs(sum(nums)):
                total += 1
            return total if sum(nums) > 0 else -total
    """
    slug = bank.add(manifest=HURRIED.replace("[-9, 9]", '[-9, "10^8"]'))
    said = cli.submit(slug, "a.py", source, **PATIENT)["message"]
    assert "holds a large number" in said and "a.py:3: most of the time" in said
    assert "Stuck" not in said and "does not end" not in said


def test_a_hang_in_no_loop_blames_none(cli, bank):
    source = """
        def addUp(nums):
            for each in nums:
                pass
            def walk(depth):
                return depth and walk(depth - 1) + walk(depth - 1)
            return sum(nums) + walk(80)
    """
    said = cli.submit(bank.add(manifest=HURRIED), "a.py", source, **PATIENT)["message"]
    assert "None of your loops" in said and "a.py:2" not in said


def test_slow_code_is_told_what_is_needed_and_what_it_managed(cli):
    source = """
        def climbStairs(n):
            return n if n < 3 else climbStairs(n - 1) + climbStairs(n - 2)
    """
    said = cli.submit("climbing-stairs", "a.py", source, **PATIENT)["message"]
    assert "Slow: your time grows exponentially" in said and "needs O(n)" in said
    assert "The largest size that it managed" in said and "Stuck" not in said


def test_run_explains_the_given_input_and_no_shrink_explains_nothing(cli, bank):
    slug = bank.add(manifest=HURRIED)
    write(cli.folder / "a.py", "def addUp(nums):\n    while True:\n        pass\n")
    report = cli.json("run", slug, "a.py", "--input", "[5,6]", **PATIENT)
    assert report["failure"]["input"] == "nums = [5,6]" and "a.py:2" in report["message"]
    assert "Stuck" not in cli.json("submit", slug, "a.py", "--no-shrink")["message"]
