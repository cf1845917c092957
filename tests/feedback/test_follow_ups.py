"""Which solutions are seen to break a follow-up rule. Only their source is read."""

import re
from pathlib import Path

import pytest

from judge.bank.solutions import reference
from judge.feedback.follow_ups.phrases import phrases_of
from judge.feedback.follow_ups.rules import broken_rules
from judge.judging.submission import Outcome, Submission
from judge.languages.registry import all_languages
from judge.languages.source import read_source, source_from, style_of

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


def test_every_reference_keeps_its_rules(workspace):
    problems = [workspace.catalog.find(each.slug) for each in workspace.catalog.entries]
    for problem in (each for each in problems if each.manifest.follow_ups):
        found = findings(workspace, problem.slug, read_source(reference(problem)))
        assert not found.broken and not found.unchecked, problem.slug


def test_every_language_has_its_phrases():
    assert all(phrases_of(language.name).sorts for language in all_languages())


@pytest.mark.parametrize(
    "value", ["(" * 3000 + "a + b" + ")" * 3000, f"a + b + 0 * len({[0] * 20_000})"]
)
def test_code_that_is_too_deep_or_too_long_is_left_unchecked(workspace, value):
    source = source_from("a.py", f"def getSum(a, b):\n    return {value}\n", ())
    assert findings(workspace, "sum-of-two-integers", source).unchecked == ("no_addition",)
