"""A history.db from release 1 opens whole."""

import json
import sqlite3
from contextlib import closing

import pytest
from release1.frozen import assert_kept, expect, read_json


@pytest.fixture(autouse=True)
def _with_history(user):
    user.take_up_history()


def stored_submissions(user):
    """As release 1 wrote them. No judge opens this copy of the file."""
    with closing(sqlite3.connect(user.folder / "history.db")) as database:
        database.row_factory = sqlite3.Row
        return [
            dict(row, report=json.loads(row["report"]), watched=bool(row["watched"]))
            for row in database.execute("SELECT * FROM submissions ORDER BY id")
        ]


def test_every_submission_keeps_its_code_and_its_report(user):
    stored = stored_submissions(user)
    assert {each["verdict"] for each in stored} == {"AC", "WA", "CE"}
    with user.serving() as site:
        expect("history", site.json("/api/history"))
        for each in stored:
            assert_kept({"format": 1, **each}, site.json(f"/api/history/{each['id']}"))
        expect("history-of-add-up", site.json("/api/history?problem=add-up"))
        expect("progress", site.json("/api/progress?list=release1"))
        expect("list", site.json("/api/problems?list=release1"))
        query = "list=release1&tag=sums&difficulty=easy&status=solved&locale=zh"
        expect("list-filtered", site.json(f"/api/problems?{query}"))
        for status, count in (("attempted", 2), ("new", 18), ("unsolved", 20)):
            assert len(site.json(f"/api/problems?list=release1&status={status}")) == count


def test_history_lists_and_shows_them(user):
    expect("history", user.json("history", "--all"))
    expect("history-of-add-up", user.json("history", "add-up"))
    assert_kept({"format": 1, **stored_submissions(user)[1]}, user.json("history", "add-up", "2"))


def test_restore_gives_the_code_back(user):
    user.run("restore", "add-up")
    accepted = (user.folder / "sources/accepted.py").read_bytes()
    assert (user.folder / "add-up.py").read_bytes() == accepted
    printed = user.text("restore", "add-up", "1", "-o", "-", "--output", "-")
    assert printed == (user.folder / "sources/unfinished.py").read_text()


def test_list_and_progress_know_what_was_solved(user):
    filters = "--tag", "sums", "--difficulty", "easy", "--status", "solved", "--locale", "zh"
    expect("list", user.json("list", "--list", "release1"))
    expect("list-filtered", user.json("list", "--list", "release1", *filters))
    expect("progress", user.json("progress", "--list", "release1"))


def test_next_knows_the_review_that_is_due(user):
    expect("next-review", user.json("next", "--list", "release1"))
    filters = "--list", "release1", "--tag", "boards", "--difficulty", "hard"
    expect("next-unsolved", user.json("next", *filters, "--no-review"))


def test_hints_go_on_from_the_one_that_was_revealed(user):
    shown = user.text("hint", "few-queens")
    assert "Each row holds one queen." in shown
    assert "A diagonal keeps row minus column." in shown
    assert "The other diagonal" not in shown


def test_the_last_mock_keeps_its_summary(user):
    assert_kept(read_json(user.folder / "mock.json"), user.json("mock", "--end"))


def test_a_new_submission_joins_the_old_ones_and_the_draft_stays(user):
    draft = (user.folder / "sources/draft.py").read_text("utf-8")
    with user.serving() as site:
        before = site.json("/api/history")["submissions"]
        site.judged("submit", "weak-tests", "bank/solutions/weak-tests/reference.py")
        newest, *older = site.json("/api/history")["submissions"]
        status, answer = site.request("/ui/problems/few-queens/code")
    assert (newest["id"], newest["problem"], older) == (len(before) + 1, "weak-tests", before)
    # No public route shows a draft. The page's own route is private, so it is free to go.
    if status != 404:
        assert draft in json.loads(answer).values()
    with closing(sqlite3.connect(user.folder / "home/history.db")) as database:
        assert any(draft in statement for statement in database.iterdump())
