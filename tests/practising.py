"""What the tests of the practice loop share: made-up events, and a tiny bank."""

from textwrap import dedent

from support import ADD_UP, ADD_UP_REFERENCE

from judge.bank.catalog import Entry
from judge.model.bilingual import Bilingual
from judge.model.report import Report

DAY = 86_400
START = 1_700_000_000
RIGHT = dedent(ADD_UP_REFERENCE).lstrip()
WRONG = RIGHT.replace("sum(nums)", "99999")
HINTS = 'hints = [{ en = "Look left.", zh = "向左看。" }, { en = "Look \\u001b[5m right." }]'


def report(problem, verdict="AC"):
    return Report(
        problem=problem, language="python", style="function", isolation="full", verdict=verdict
    )


def submit(history, problem, verdicts="AC", at=START, watched=False):
    """One a second."""
    for step, verdict in enumerate(verdicts.split()):
        history.add("pass\n", report(problem, verdict), at + step, watched)


def entry(slug, *tags, difficulty="easy", **lists):
    return Entry(slug, Bilingual(slug), difficulty, tags=tags, lists=lists)


def add_problem(bank, slug="add-up", keys=HINTS):
    return bank.add(slug, ADD_UP.replace("format = 1", f"format = 1\n    {keys}"))
