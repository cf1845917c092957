"""judge growth on real programs. Exact claims rest on counted steps, which no load can change."""

import shutil
from xml.etree import ElementTree

import pytest
from minimums import HALVING, SCANNING, SLUG, each_language
from support import ADD_UP, ADD_UP_REFERENCE, installed, unavailable, write

pytestmark = pytest.mark.slow
TARGET = '[growth]\ntime = "n"\nof = ["nums"]\nmost = 256\n'
PAIRS = """
    class Solution:
        def addUp(self, nums):
            totals = [0] * len(nums)
            for i in range(len(nums)):
                for j in range(i + 1):
                    totals[i] += nums[j]
            return totals[-1]
"""
PAIRS_CPP = """
    class Solution { public: long long addUp(vector<int>& nums) {
        map<int, long long> totals;
        for (size_t i = 0; i < nums.size(); i++) {
            volatile long long total = 0;
            for (size_t j = 0; j <= i; j++) total = total + nums[j];
            totals[i] = total;
        }
        return totals.rbegin()->second; } };
"""


def growth(cli, slug, name, text, *options, **settings):
    write(cli.folder / name, text)
    return cli.json("growth", slug, name, *options, **settings)


def test_an_authors_target_is_missed_by_a_double_loop(cli, bank):
    found = growth(cli, bank.add(manifest=ADD_UP + TARGET), "a.py", PAIRS)
    facts = [found[key] for key in ("format", "problem", "time", "target", "meets_target")]
    assert facts == [1, "add-up", "n^2", "n", False] and found["size"] == "the length of nums"
    assert found["points"][-1]["size"] == found["reference"][-1]["size"] == 256
    # Two lines run for each pair, two more for each item, and three once. The return counts too.
    steps = {each["size"]: each["steps"] for each in found["points"] if each["steps"]}
    assert len(steps) > 8 and steps == {n: n * (n + 1) + 2 * n + 4 for n in steps}


@pytest.fixture(params=["g++", pytest.param("clang++-19", marks=pytest.mark.slow)])
def compiler(request):
    if not shutil.which(request.param):
        unavailable(f"{request.param} is not installed")
    return request.param


def test_cpp_has_its_steps_and_its_memory_counted(cli, bank, compiler):
    slug = bank.add(manifest=ADD_UP + TARGET.replace("256", "2048"))
    found = growth(cli, slug, "a.cpp", PAIRS_CPP, JUDGE_CXX=compiler)
    assert (found["measure"], found["meets_target"], found["memory"]) == ("steps", False, "n")


def test_copying_inside_the_library_is_counted(cli, bank, compiler):
    source = """
        class Solution { public: long long addUp(vector<int>& nums) {
            long long total = 0;
            for (; !nums.empty(); nums.erase(nums.begin())) total += nums[0];
            return total; } };
    """
    slug = bank.add(manifest=ADD_UP + TARGET.replace("256", "2048"))
    found = growth(cli, slug, "a.cpp", source, JUDGE_CXX=compiler)
    assert (found["time"], found["measure"]) == ("n^2", "steps")


@each_language
def test_each_language_is_measured_and_none_is_accused_wrongly(cli, workspace, name, language):
    installed(workspace, language)
    halving, scanning = (growth(cli, SLUG, name, each[name]) for each in (HALVING, SCANNING))
    assert halving["meets_target"] is not False and scanning["meets_target"] is not True
    for found in halving, scanning:
        assert len(found["points"]) > 10 and all(each["ms"] >= 0 for each in found["points"])
        assert not any("wrong" in note or "crash" in note for note in found["notes"])


def test_the_plot_is_in_the_terminal_or_in_a_file_and_in_both_locales(cli, bank):
    slug = bank.add(manifest=ADD_UP + TARGET)
    write(cli.folder / "a.py", PAIRS)
    done = cli("growth", "a.py")
    assert done.returncode == 1 and "O(n²). That misses the target of O(n)" in done.stdout
    assert "● yours" in done.stdout and "○ reference" in done.stdout
    done = cli("growth", slug, "a.py", "-o", "plot.svg", "--locale", "zh")
    assert "O(n²)" in done.stdout and "target" not in done.stdout
    assert "参考解" in "".join(ElementTree.parse(cli.folder / "plot.svg").getroot().itertext())
    assert ".svg" in cli.refusal("growth", slug, "a.py", "-o", "plot.png")


def test_an_authors_own_family_finds_the_worst_case(cli, bank):
    """Random inputs never take the slow branch."""
    slug = bank.add(manifest=ADD_UP + TARGET)
    script = """
        def define(cases):
            @cases.growth("comb")
            def comb(random, n):
                return ([7, -7] * (n // 2) + [7] * (n % 2),)
    """
    guard = "if nums[:4] != [7, -7, 7, -7]: return sum(nums)\n            totals = [0]"
    source = PAIRS.replace("totals = [0]", guard)
    assert growth(cli, slug, "a.py", source)["meets_target"] is not False
    write(bank.root / "problems" / slug / "cases.py", script)
    found = growth(cli, slug, "a.py", source)
    assert (found["family"], found["meets_target"]) == ("comb", False)


def test_a_wrong_answer_gets_no_judgement_of_its_growth(cli, bank):
    wrong = ADD_UP_REFERENCE.replace("sum(nums)", "sum(nums) + (len(nums) > 9)")
    found = growth(cli, bank.add(manifest=ADD_UP + TARGET), "a.py", wrong)
    assert found["meets_target"] is None and "wrong at n = 11" in found["notes"][-1]


@pytest.mark.parametrize(
    ("manifest", "words"),
    [(ADD_UP, "declares no target"), (f"growth = false\n{ADD_UP}", "too small to have a growth")],
)
def test_a_problem_without_a_growth_says_so(cli, bank, manifest, words):
    found = growth(cli, bank.add(manifest=manifest), "a.py", PAIRS)
    assert words in found["message"]
    assert (found["target"], found["meets_target"], found["points"]) == (None, None, [])


def test_code_that_does_not_compile_is_refused_with_its_line(cli, bank):
    write(cli.folder / "a.py", PAIRS.replace("range(i + 1):", "range(i + 1)"))
    assert "a.py:5" in cli.refusal("growth", bank.add(manifest=ADD_UP + TARGET), "a.py")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [('"n"', '"O(n)"', "not an order of growth"), ('"nums"', '"num"', 'Did you mean "nums"')],
)
def test_a_mistake_in_the_target_is_named(cli, bank, old, new, words):
    assert words in cli.refusal("show", bank.add(manifest=ADD_UP + TARGET.replace(old, new)))


def test_verify_fails_a_reference_that_misses_its_own_target(cli, bank):
    slug = bank.add(manifest=ADD_UP + TARGET, reference=PAIRS)
    cli("generate", slug)
    checks = cli.json("verify", slug)["problems"][0]["checks"]
    (check,) = (each for each in checks if each["name"] == "growth")
    assert not check["ok"] and "O(n²)" in check["detail"]


def test_every_problem_declares_its_growth(workspace):
    problems = (workspace.catalog.find(each.slug) for each in workspace.catalog.entries)
    assert [each.slug for each in problems if each.manifest.growth is None] == []
