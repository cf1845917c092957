"""Which problem a file solves, where the user does not name one."""

import re
from collections import defaultdict

import pytest
from support import ADD_UP, SOLUTIONS

from judge.bank.catalog import fold
from judge.languages.registry import all_languages
from judge.languages.source import read_source, source_from, styles_in
from judge.languages.starters import starter_file
from judge.messages.errors import InputError
from judge.messages.wording import wording
from judge.practice.identify import identify

TWO_SUM = "class Solution:\n    def twoSum(self, {}, target): ...\n"
SORTED = "two-sum-ii-input-array-is-sorted"


def told(workspace, name, text):
    problem, source = identify(workspace.catalog, source_from(name, text, ()))
    return problem.slug, " ".join(map(str, source.notes))


def namesakes(catalog):
    slugs = defaultdict(list)
    for entry in catalog.entries:
        slugs[entry.defines].append(entry.slug)
    return [slug for each in slugs.values() if each[1:] for slug in each]


@pytest.mark.slow
@pytest.mark.parametrize("language", all_languages(), ids=lambda each: each.name)
def test_a_renamed_starter_is_told_from_its_namesakes_by_its_header(workspace, language):
    slugs = namesakes(workspace.catalog)
    assert {"two-sum", SORTED, "rotate-array", "search-a-2d-matrix-ii"} <= set(slugs)
    for slug in slugs:
        problem = workspace.catalog.find(slug)
        for style in styles_in(language, problem):
            text = starter_file(language, problem.signature, style, wording("en"), slug=slug)
            assert told(workspace, language.file_name, text) == (slug, "")


@pytest.mark.parametrize(
    ("name", "text", "slug"),
    [
        ("167.py", TWO_SUM.format("numbers"), SORTED),
        (f"167.{SORTED}.py", TWO_SUM.format("numbers"), SORTED),
        ("a.py", "# @lc app=leetcode.cn id=167 lang=python3\n" + TWO_SUM.format("a"), SORTED),
        ("two-sum.py", f"# @judge problem={SORTED}\n" + TWO_SUM.format("a"), "two-sum"),
        ("a.py", "def rotate(nums, k): ...", "rotate-array"),
        ("a.py", "def rotate(matrix, turns=1): ...", "rotate-image"),
        ("a.go", "func rotate(nums []int, k int) {}", "rotate-array"),
        ("a.js", "var isPalindrome = function (head) {};", "palindrome-linked-list"),
        (
            "a.cpp",
            "struct Solution { bool isPalindrome(ListNode* a) {} };",
            "palindrome-linked-list",
        ),
        ("a.java", "class Solution { boolean isPalindrome(String s) {} }", "valid-palindrome"),
        # A file may have a number for another reason.
        ("2.py", TWO_SUM.format("nums"), "two-sum"),
        # These helpers have the names of other problems' functions.
        ("a.py", "def solve(board): ...\ndef solveSudoku(board): solve(board)", "sudoku-solver"),
        ("a.py", "def reverse(x): ...\ndef nextPermutation(a): reverse(a)", "next-permutation"),
        (
            "a.py",
            "def partition(s): ...\ndef findKthLargest(a, k): partition(a)",
            "kth-largest-element-in-an-array",
        ),
        (
            "a.py",
            "def reverseList(h): ...\ndef isPalindrome(head): reverseList(head)",
            "palindrome-linked-list",
        ),
        (
            "a.py",
            "def isPalindrome(s): ...\ndef partition(s): isPalindrome(s)",
            "palindrome-partitioning",
        ),
    ],
)
def test_the_name_the_header_or_the_code_tells_the_problem(workspace, name, text, slug):
    assert told(workspace, name, text)[0] == slug


def test_the_older_problem_keeps_a_file_that_fits_both_and_the_other_is_named(workspace):
    slug, note = told(workspace, "a.py", TWO_SUM.format("nums"))
    assert slug == "two-sum" and f"If you meant {SORTED}" in note


def test_a_file_that_fits_two_new_problems_is_refused_with_both(workspace):
    with pytest.raises(InputError, match="fits search-a-2d-matrix and search-a-2d-matrix-ii"):
        told(workspace, "a.py", "def searchMatrix(matrix, target): ...")


def test_a_problem_of_the_users_bank_keeps_its_file(cli, bank):
    slug = bank.add(manifest=ADD_UP.replace("addUp", "singleNumber"))
    path = bank.root / "a.py"
    path.write_text("def singleNumber(nums):\n    return sum(nums)\n")
    report = cli.json("run", path)
    assert report["problem"] == slug and "single-number" in report["notes"][0]


@pytest.mark.slow
def test_each_solution_of_the_bank_finds_its_problem_or_hears_of_it(workspace):
    """Release 1 took the one problem of its bank whose function's name was in the file."""
    entries = workspace.catalog.entries
    first = {x.slug: fold(x.defines) for x in entries if x.lists.keys() & {"blind75", "founding"}}
    for path in sorted(SOLUTIONS.glob("*/*")):
        if path.stem.endswith("_test") or path.stem == "program" or path.is_dir():
            continue
        slug, source = path.parent.name, read_source(path)
        words = set(map(fold, re.findall(r"\w+", source.skeleton)))
        try:
            found, note = told(workspace, f"a{path.suffix}", source.text)
        except InputError as error:
            found, note = None, str(error)
        if [each for each in first if first[each] in words] == [slug]:
            assert found == slug, path
        assert found == slug or slug in note, path
