"""The late policy, extensions, and marks set by hand."""

import csv
import json
from datetime import timedelta

import pytest
from classes import RIGHT, WRONG, course, in_folders, results, zipped
from hypothesis import given
from hypothesis import strategies as st
from platforms import Team, canvas, moodle
from support import write

from judge.classroom.gradescope_results import results_for
from judge.classroom.policy import LatePolicy
from judge.classroom.problem_set import load_set

pytestmark = pytest.mark.slow
DUE = "due = 2027-03-01T23:59:00+08:00\n"
DAILY = 'late = { percent = 10, per = "day" }\n'
FILES = {"add-up.py": RIGHT}
TEAMS = [
    Team("", {"101": "Student A"}, FILES),
    Team("", {"102": "Student B"}, FILES, late=True),
    Team("", {"103": "Student C"}, {"add-up.py": WRONG}, late=True),
    Team("", {"104": "Student D"}, {"work.rar": "Rar!"}),
    Team("", {"105": "Student E"}),
]


@pytest.fixture
def marks(cli, bank, tmp_path):
    """Grades a class under a set with these lines, and gives the gradebook's cells."""

    def graded(packed, extra, *options):
        course(bank, tmp_path, DUE + extra)
        zipped(tmp_path / "class.zip", packed[0])
        book = ("--gradebook", write(tmp_path / "book.csv", packed[1]))
        graded.done = cli("grade", "set.toml", "class.zip", "-o", "out", *book, *options)
        assert graded.done.returncode == 0, graded.done.stderr
        with (tmp_path / "out/gradebook.csv").open(encoding="utf-8", newline="") as file:
            graded.rows = list(csv.DictReader(file))[-5:]
        return [row.get("Grade", row.get("Week 3 (42)")) for row in graded.rows]

    return graded


@given(st.integers(-100, 10_000), st.sampled_from(["once", "day", "hour"]), st.integers(0, 90))
def test_the_penalty_is_that_of_counting_the_periods(minutes, per, grace):
    length, expected = {"once": 10**9, "day": 1440, "hour": 60}[per], 0
    for _ in range(0, minutes if minutes > grace else 0, length):
        expected = min(expected + 7, 30)
    assert LatePolicy(7, per, grace, 30).penalty(timedelta(minutes=minutes)) == expected


def test_in_moodle_an_extension_and_a_mark_survive_a_regrade(marks, tmp_path):
    packed = moodle(TEAMS, is_old=False, is_blind=False, has_folders=True)
    assert marks(packed, DAILY) == ["10", "9", "0", "", ""]
    assert marks.rows[1]["Feedback comments"].startswith("add-up: 9/10 (-10%)")
    assert "10% off" in next((tmp_path / "out/students").glob("*102*")).read_text()
    own = """students = [
        { id = "102", due = 2027-03-02T00:05:00+08:00 },
        { id = "student c", points = { add-up = 8 }, comment = "=1+1 <b>" },
        { id = 104, total = 12 },
        { id = "105", points = { largest = 2 } },
    ]"""
    for _ in range(2):
        assert marks(packed, DAILY + own.replace("\n", "")) == ["10", "10", "8", "12", "2"]
        assert "doubt" not in marks.done.stdout
    assert marks.rows[2]["Feedback comments"].endswith("=1+1 &lt;b&gt;")
    graded = results(tmp_path / "out")
    assert not graded["102"]["late"] and graded["103"]["problems"]["add-up"]["by_hand"]
    assert "=1+1 &lt;b&gt;" in (tmp_path / "out" / graded["103"]["page"]).read_text()


@pytest.mark.parametrize(
    ("extra", "mark", "doubt"),
    [
        ("", "10", ""),
        ("late.percent = 25\n", "7.5", ""),
        ("late = { percent = 25, grace_minutes = 5 }\n", "", "how late"),
        (DAILY, "", "how late"),
        (DAILY + "students = [{ id = 102, handed_in = 2027-03-03T16:00:00Z }]", "7", ""),
        (DAILY + "students = [{ id = 102, due = 2027-03-09T00:00:00Z }]", "", "the extension"),
        (DAILY + "students = [{ id = 102, late = false }]", "10", ""),
    ],
)
def test_canvas_says_that_a_file_is_late_but_not_how_late(marks, extra, mark, doubt):
    # A penalty cannot change the 0 of the third student.
    assert marks(canvas(TEAMS), extra)[:3] == ["10", mark, "0"]
    said = [line for line in marks.done.stdout.splitlines() if "(102)" in line]
    assert [doubt in line for line in said] == [True] * bool(doubt)


def test_with_no_times_a_policy_leaves_every_mark_in_doubt(cli, bank, tmp_path):
    course(bank, tmp_path, DUE + DAILY)
    zipped(tmp_path / "class.zip", {"ann/add-up.py": RIGHT, "bob/add-up.py": RIGHT})
    cli("grade", "set.toml", "class.zip", "-o", "out")
    assert all(
        "does not say when" in x["doubts"][0]["reason"] for x in results(tmp_path / "out").values()
    )


def test_an_entry_for_nobody_stands_first(marks):
    marks(canvas(TEAMS), "students = [{ id = 1020, late = false }]")
    assert '"1020"' in marks.done.stdout.splitlines()[1]


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        ('students = [{ id = "ann", points = { addup = 1 } }]', 'no problem "addup"'),
        ('students = [{ id = "ann" }, { id = "Ann" }]', "two entries"),
        ('students = [{ id = "ann", due = 2027-03-01 }]', "due"),
        ('students = [{ id = "ann", total = nan }]', "total"),
        ("late.percent = 101", "percent"),
    ],
)
def test_an_unsound_set_is_refused(cli, bank, tmp_path, extra, reason):
    course(bank, tmp_path, extra)
    in_folders(tmp_path / "class", {"ann/add-up.py": RIGHT})
    assert reason in cli.refusal("grade", "set.toml", "class", "-o", "out")


def test_code_that_is_only_hidden_is_a_doubt(cli, bank, tmp_path):
    course(bank, tmp_path)
    in_folders(tmp_path / "class", {"ann/.work/add-up.py": RIGHT, "bob/.git/hooks/a.py": RIGHT})
    cli("grade", "set.toml", "class", "-o", "out")
    assert [bool(each["doubts"]) for each in results(tmp_path / "out").values()] == [True, False]


def test_a_misspelt_group_puts_the_scores_in_doubt(cli, bank, tmp_path):
    groups = 'groups."secret/smal".score = { combine = "all", points = 30 }'
    bank.add_raw("echo", [("1\n", "1\n"), ("2\n", "2\n")], groups)
    problems = 'problems = [{ slug = "echo", points = 10, scoring = "cases" }]'
    write(tmp_path / "set.toml", f'format = 1\ntitle = "T"\n{problems}')
    in_folders(tmp_path / "class", {"ann/echo.py": "print(input())"})
    cli("grade", "set.toml", "class", "-o", "out")
    assert "secret/smal" in results(tmp_path / "out")["ann"]["doubts"][0]["reason"]


@pytest.mark.parametrize(
    ("extension", "score"), [(None, 8), ("2027-03-03T00:00:00.000000-07:00", 10)]
)
def test_gradescope_has_its_own_dates(bank, workspace, tmp_path, extension, score):
    work = load_set(course(bank, tmp_path, DAILY), workspace.catalog)
    in_folders(tmp_path / "submission", FILES)
    metadata = {
        "created_at": "2027-03-02T14:22:32.365935-07:00",
        "assignment": {"due_date": "2027-03-01T12:00:00.000000-07:00", "late_due_date": None},
        "users": [{"id": 1} | ({"assignment": {"due_date": extension}} if extension else {})],
    }
    write(tmp_path / "submission_metadata.json", json.dumps(metadata))
    written, faults = results_for(workspace, work, tmp_path, False, False)
    assert ([each["score"] for each in written["tests"]], faults) == ([score, 0], [])


def test_on_gradescope_a_fault_of_the_judge_is_no_mark(bank, workspace, tmp_path):
    path = course(bank, tmp_path)
    manifest = bank.root / "problems/add-up/problem.toml"
    write(manifest, manifest.read_text().replace("cases =", "compare.checker = true\ncases ="))
    script = "def define(cases):\n    cases.checker(lambda nums, got, due: got == due or 1 // 0)\n"
    write(manifest.with_name("cases.py"), script)
    in_folders(tmp_path / "submission", {"add-up.py": WRONG})
    written, faults = results_for(
        workspace, load_set(path, workspace.catalog), tmp_path, True, False
    )
    assert written["extra_data"]["in_doubt"] and "not your mark" in written["output"]
    assert "ZeroDivisionError" in str(faults[0]) and "ZeroDivisionError" not in str(written)
