"""Which solutions are seen to break a follow-up rule, and what follows from that."""

import re
import time
from pathlib import Path

import pytest
from fsrs import Rating
from minimums import HALVING, SCANNING, SLUG, each_language
from support import ADD_UP, installed

from judge.bank.solutions import reference
from judge.feedback.follow_ups.phrases import phrases_of
from judge.feedback.follow_ups.rules import broken_rules
from judge.judging.submission import Outcome, Submission
from judge.languages.registry import all_languages
from judge.languages.source import read_source, source_from, style_of
from judge.practice.history import History
from judge.practice.reviews import reviews
from judge.practice.summaries import summaries

# Each solution follows a line "=== FILE keeps|breaks|unchecked: what it shows".
SOLUTIONS = [
    pytest.param(name, expected, text, id=f"{name}: {title}")
    for path in sorted(Path(__file__).with_name("fixtures").glob("*.txt"))
    for name, expected, title, text in re.findall(
        r"(?ms)^=== (\S+) (\w+): (.*?)\n(.*?)(?=^=== |\Z)", path.read_text(encoding="utf-8")
    )
]


def findings(workspace, slug, source):
    problem = workspace.catalog.find(slug)
    submission = Submission(problem, source, style_of(source, problem))
    return broken_rules(workspace, Outcome(submission, "AC"))


@pytest.mark.parametrize(("name", "expected", "text"), SOLUTIONS)
def test_a_solution_is_read_rightly(workspace, name, expected, text):
    """One that breaks its rule marks the line to quote with HERE."""
    found = findings(workspace, Path(name).stem, source_from(name, text, ()))
    assert ("breaks" if found.broken else "unchecked" if found.unchecked else "keeps") == expected
    marked = [number for number, line in enumerate(text.split("\n"), 1) if "HERE" in line]
    assert [seen.fields["line"] for seen in found.broken.values()] == marked


def test_every_reference_keeps_the_rules_that_are_read_from_code(workspace):
    """`judge verify` also measures the time."""
    problems = [workspace.catalog.find(each.slug) for each in workspace.catalog.entries]
    for problem in (each for each in problems if each.manifest.follow_ups):
        found = findings(workspace, problem.slug, read_source(reference(problem)))
        assert not found.broken and set(found.unchecked) <= {"log_time"}, problem.slug


def test_every_language_has_its_phrases():
    assert all(phrases_of(language.name).sorts for language in all_languages())


@pytest.mark.parametrize(
    "value", ["(" * 3000 + "a + b" + ")" * 3000, f"a + b + 0 * len({[0] * 20_000})"]
)
def test_code_that_is_too_deep_or_too_long_is_left_unchecked(workspace, value):
    source = source_from("a.py", f"def getSum(a, b):\n    return {value}\n", ())
    assert findings(workspace, "sum-of-two-integers", source).unchecked == ("no_addition",)


def notes_of(report):
    return [note for note in report["notes"] if note.startswith("Follow-up:")]


@each_language
def test_a_scan_is_seen_where_the_rule_is_logarithmic_time(cli, workspace, name, language):
    installed(workspace, language)
    halving, scanning = (cli.submit(SLUG, name, each[name]) for each in (HALVING, SCANNING))
    assert halving["verdict"] == scanning["verdict"] == "AC" and not notes_of(halving)
    # A noisy machine may leave it unchecked, but never passes it.
    assert scanning["broken_rules"] + scanning["unchecked_rules"] == ["log_time"]
    assert len(notes_of(scanning)) == len(scanning["broken_rules"])


LOOPS = {
    "java": "class Solution { int findMin(int[] a) {"
    " int least = a[0]; for (int x : a) if (x < least) least = x; return least; } }",
    "js": "function findMin(a) { let least = a[0];"
    " for (let i = 0; i < a.length; i++) if (a[i] < least) least = a[i]; return least; }",
}


@pytest.mark.slow
@pytest.mark.parametrize(("ending", "language"), [("java", "java"), ("js", "javascript")])
def test_a_jit_does_not_hide_a_plain_loop(cli, workspace, ending, language):
    installed(workspace, language)
    report = cli.submit(SLUG, f"a.{ending}", LOOPS[ending])
    assert report["broken_rules"] + report["unchecked_rules"] == ["log_time"]


def test_a_broken_rule_is_accepted_with_a_note_and_reviewed_sooner(cli, bank, workspace):
    slug = bank.add(manifest=f'follow_ups = ["no_sorting"]\n{ADD_UP}')
    assert "Do not sort" in cli("show", slug).stdout
    report = cli.submit(slug, "a.py", "def addUp(nums):\n    return sum(sorted(nums))\n")
    (note,) = notes_of(report)
    assert report["verdict"] == "AC" and "line 2" in note and "sum(sorted(nums))" in note
    (review,) = reviews(summaries(History(workspace.settings.home, print)), time.time())
    assert review.last.rating == Rating.Hard
    assert cli.json("submit", "a.py", "--locale", "zh")["notes"][0].startswith("进阶要求：")
