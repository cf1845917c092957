"""The stored summaries give what reading the whole history gives."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from fsrs import Card, Scheduler
from hypothesis import given, settings
from hypothesis import strategies as st
from practising import DAY, START, submit
from support import ROOT

from judge.practice import summaries as module
from judge.practice.events import Reveal
from judge.practice.history import History
from judge.practice.reviews import Solve, reviews
from judge.practice.summaries import summaries

SLUGS = st.sampled_from("aab")
# Few enough for ties, and for gaps of exactly a day.
TIMES = st.integers(0, 12).map(lambda step: START + step * DAY / 2)
VERDICTS = st.sampled_from(["AC", "AC", "WA", "TLE", "CE", "JE"])
IDS = st.integers(1, 5)
# As any other program would write them, in any order of time.
STATEMENTS = {
    "INSERT INTO submissions VALUES (NULL, ?, ?, 'c', ?, 0, 0, ?, '', '', 0)": (
        TIMES,
        SLUGS,
        VERDICTS,
        st.booleans(),
    ),
    "INSERT INTO submissions VALUES (NULL, ?, ?, 'c', ?, 0, 0, 0, '', '', 0)": (
        TIMES,
        SLUGS,
        VERDICTS,
    ),
    "INSERT INTO reveals VALUES (NULL, ?, ?, 'hint', ?)": (TIMES, SLUGS, IDS),
    "INSERT INTO reveals VALUES (NULL, ?, ?, 'editorial', 0)": (TIMES, SLUGS),
    "UPDATE submissions SET at = ?, problem = ?, verdict = ? WHERE id = ?": (
        TIMES,
        SLUGS,
        VERDICTS,
        IDS,
    ),
    "DELETE FROM submissions WHERE id = ?": (IDS,),
    "DELETE FROM reveals WHERE id = ?": (IDS,),
}
CHANGES = st.one_of([st.tuples(st.just(sql), st.tuples(*v)) for sql, v in STATEMENTS.items()])


def change(history, *changes):
    with closing(sqlite3.connect(history.path)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        for each in changes:
            database.execute(*each)


def planned_afresh(history, slug, now):
    """The rules of docs/practice.md, applied to all the events."""
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    events = sorted([*history.reveals(slug), *history.attempts(slug)], key=lambda each: each.at)
    card, last = Card(card_id=0), None
    while solves := [n for n, each in enumerate(events) if getattr(each, "verdict", "") == "AC"]:
        before, at = events[: solves[0]], events[solves[0]].at
        seen = [each for each in before if isinstance(each, Reveal)]
        wrong = sum(each.is_wrong_try for each in before if each not in seen)
        hints = max((each.number for each in seen), default=0)
        last = Solve(at, wrong, hints, any(each.kind == "editorial" for each in seen))
        card, _ = scheduler.review_card(card, last.rating, datetime.fromtimestamp(at, UTC))
        events = [each for each in events if each.at >= at + DAY]
    recall = scheduler.get_card_retrievability(card, datetime.fromtimestamp(now, UTC))
    return last and (card.due.timestamp(), recall, last)


def assert_as_afresh(history, now=START + 30 * DAY):
    known, attempts = summaries(history), history.attempts()
    plan = {each.problem: (each.due, each.recall, each.last) for each in reviews(known, now)}
    tried = {each.problem for each in attempts if each.verdict != "JE"}
    solved = {each.problem for each in attempts if each.verdict == "AC"}
    assert plan == {slug: planned_afresh(history, slug, now) for slug in solved}
    assert history.statuses() == {s: "solved" if s in solved else "attempted" for s in tried}
    assert history.last_attempt() == (attempts[-1] if attempts else None)
    for slug in {*known, *tried}:
        wrong = sum(each.is_wrong_try for each in attempts if each.problem == slug)
        assert known[slug].all_wrong_tries == wrong


@settings(max_examples=60)
@given(st.lists(st.lists(CHANGES, min_size=1, max_size=4), min_size=3, max_size=8))
def test_any_changes_between_uses(batches):
    with tempfile.TemporaryDirectory() as home:
        submit(history := History(Path(home), pytest.fail), "a", "WA")
        for batch in batches:
            change(history, *batch)
            assert_as_afresh(history)


def test_only_new_events_are_read(history, monkeypatch):
    submit(history, "a", "WA WA AC")
    submit(history, "b", "AC")
    summaries(history)
    read, advanced = [], module.advanced
    monkeypatch.setattr(
        module, "advanced", lambda *given: read.append(given[1]) or advanced(*given)
    )
    submit(history, "a", "TLE", START + 9)
    summaries(history), summaries(history)
    assert read == [[history.last_attempt()]]


def test_an_event_that_arrives_while_a_summary_is_made_is_not_lost(history, monkeypatch):
    submit(history, "a", "AC", START + 9)
    advanced = module.advanced
    with monkeypatch.context() as patch:
        patch.setattr(
            module, "advanced", lambda *given: submit(history, "a", "WA") or advanced(*given)
        )
        summaries(history)
    assert summaries(history)["a"].last.wrong_tries == 1


@pytest.mark.parametrize(
    "spoilt", ["'{'", "x'ff00'", "replace(replace(summary, '[(', '['), 'tries\":1', 'tries\":7')"]
)
def test_a_damaged_summary_or_one_by_other_rules_is_made_again(history, spoilt):
    submit(history, "a", "WA AC")
    summaries(history)
    change(history, (f"UPDATE summaries SET summary = {spoilt}",))
    assert_as_afresh(history)


@pytest.mark.parametrize("is_writable", [True, False])
def test_the_history_of_release_1(history, monkeypatch, is_writable):
    history.home.mkdir()
    frozen = ROOT / "tests/release1/fixtures/history.db"
    shutil.copyfile(frozen, history.path)
    connect = sqlite3.connect
    if not is_writable:
        # A file's mode would not stop root.
        monkeypatch.setattr(
            sqlite3,
            "connect",
            lambda path, *rest, **options: connect(
                f"file:{path}{'?mode=ro' * (path == history.path)}", *rest, **options, uri=True
            ),
        )
    assert "solved" in history.statuses().values()
    assert_as_afresh(history, history.last_attempt().at + DAY)
    assert (history.path.read_bytes() != frozen.read_bytes()) == is_writable
