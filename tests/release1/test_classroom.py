"""A problem set, a handout and a graded folder from release 1 still work."""

import json
import os
import shutil
import socket
from datetime import UTC, datetime

from release1.frozen import FIXTURES, cases_in, expect, files_in, read_json

GRADE = "grade", "set.toml", "class", "--allow-no-isolation"
GRADE += "--gradebook", "gradebook.csv", "--column", "Homework"
# No run takes this long, so a report that says so can only have come from the ledger.
TELLTALE_MS = 987_654_321


def date_the_class(user):
    """Git keeps no times. The set is due in March 2020, so student2 is late."""
    for student, month in (("student1", 2), ("student2", 4)):
        at = datetime(2020, month, 1, tzinfo=UTC).timestamp()
        for path in (user.folder / "class" / student).iterdir():
            os.utime(path, (at, at))


def entries_in(ledger):
    """By problem and verdict, which tell this class's files apart."""
    reports = {path: read_json(path)["marking"]["report"] for path in ledger}
    return {(report["problem"], report["verdict"]): path for path, report in reports.items()}


def test_grading_again_gives_the_same_grades_and_reuses_the_ledger(user):
    graded = user.folder / "graded"
    date_the_class(user)
    for name in ("grades.json", "grades.csv", "gradebook.csv"):
        (graded / name).write_text("")
    user.run(*GRADE, "-o", "graded")
    expect("grades", read_json(graded / "grades.json"))
    for name in ("grades.csv", "gradebook.csv"):
        assert (graded / name).read_bytes() == (FIXTURES / "graded" / name).read_bytes()
    assert files_in(graded / "sources").keys() >= files_in(FIXTURES / "graded/sources").keys()

    # An entry's name is a hash that covers the judge's own code, so a later release has just
    # judged each file anew. Release 1's entries now take the place of the ones that it wrote.
    ledger = graded / ".grading/ledger"
    then = entries_in((FIXTURES / "graded/.grading/ledger").iterdir())
    old_names = {path.name for path in then.values()}
    now = entries_in(sorted(ledger.iterdir(), key=lambda path: path.name not in old_names))
    assert now.keys() == then.keys()
    for key, path in then.items():
        entry = read_json(path)
        entry["marking"]["report"]["cases"][0]["wall_ms"] = TELLTALE_MS
        now[key].write_text(json.dumps(entry))
    # With nothing to judge, no scheduler is needed. This port is the test's own, and is closed.
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        user.run(
            *GRADE, "--output", "graded", "--scheduler", address, "--salt", "a salt from release 1"
        )
    grades = read_json(graded / "grades.json")
    expect("grades", grades)
    marks = [mark for student in grades["students"] for mark in student["problems"].values()]
    times = [mark["report"]["cases"][0]["wall_ms"] for mark in marks if mark["report"]]
    assert times == [TELLTALE_MS] * len(then)


def test_a_handouts_bank_judges_without_solutions(user):
    bank = "handout/bank"
    expect("handout-accepted", user.json("submit", "class/student1/add-up.py", bank=bank))
    wrong = "bank/solutions/pick-two-py/wa_stranger.py"
    report = user.json("submit", "pick-two-py", wrong, "--no-shrink", bank=bank, status=1)
    expect("handout-wrong", report)
    assert "the checker finds no 100 beside 1" in report["message"]


def test_a_set_gives_the_same_handout(user):
    options = "--locale", "zh", "--solutions", "mine", "--allow-no-isolation", "--salt", "unused"
    user.run("handout", "set.toml", "--output", "theirs", *options)
    theirs = user.folder / "theirs"
    assert cases_in(theirs / "bank") == cases_in(FIXTURES / "handout/bank")
    assert "every-draw" not in (theirs / "bank/problems/pick-two-py/cases.py").read_text()
    for name in ("theirs/index.html", "theirs/print.html", "theirs/starters", "mine/index.html"):
        assert (user.folder / name).exists()


def test_an_autograders_scripts_can_still_call_the_judge(user):
    root = user.folder / "autograder"
    shutil.copytree(user.folder / "class/student2", root / "submission")
    options = {"module": "judge.cli.autograder", "bank": None, "inside": "autograder/source"}
    user.run("prepare", **options)
    user.run("run", "--private", "--allow-no-isolation", **options)
    expect("autograder", read_json(root / "results/results.json"))
