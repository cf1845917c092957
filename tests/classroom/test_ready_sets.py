import tomllib

import pytest
from support import ROOT, SOLUTIONS, write

from judge.classroom.problem_set import load_set
from judge.classroom.ready_sets import ready_sets


def test_the_sets_are_the_course_by_chapter(cli, workspace):
    names = [line.split()[0] for line in cli("sets").stdout.split("\n\n")[0].splitlines()]
    works = [load_set(ready_sets()[name], workspace.catalog) for name in names]
    course = [row["slug"] for row in cli.json("list", "--list", "course")]
    assert [each.slug for work in works for each in work.exercises] == course
    assert len(course) == 32 and [work.most for work in works] == [100] * 6
    assert "回溯法（7 题）" in cli("sets", "--locale", "zh").stdout


def test_a_set_is_copied_but_never_over_a_file(cli):
    assert cli("sets", "course-greedy", "-o", "week.toml").returncode == 0
    copy = (cli.folder / "week.toml").read_text()
    assert copy == (ROOT / "sets/course-greedy.toml").read_text()
    assert tomllib.loads(cli("sets", "course-greedy").stdout) == tomllib.loads(copy)
    assert "exists" in cli.refusal("sets", "course-recursion", "-o", "week.toml")
    assert (cli.folder / "week.toml").read_text() == copy
    assert 'Did you mean "course-greedy"' in cli.refusal("sets", "course-gredy")
    assert "name of the set" in cli.refusal("sets", "-o", "other.toml")


def test_a_file_comes_before_the_ready_set_of_its_name(cli):
    write(cli.folder / "course-greedy", "format = 1\ntitle = 3")
    assert "course-greedy: " in cli.refusal("handout", "course-greedy", "-o", "out")


@pytest.mark.slow
def test_a_ready_set_gives_a_handout_and_grades_a_class(cli):
    name = "course-flows-and-strings"
    done = cli("handout", name, "-o", "out", "--solutions", "own", "--locale", "zh")
    assert done.returncode == 0, done.stderr
    assert "网络流与串匹配" in (cli.folder / "out/index.html").read_text()
    lesson = (cli.folder / "own/problems/maximum-flow.html").read_text()
    assert all(f"<figcaption>{x}</figcaption>" in lesson for x in ("C++", "Python", "Java"))
    assert 'href="/' not in lesson and not [*(cli.folder / "out").rglob("editorial*")]
    right = SOLUTIONS / "maximum-flow/plain.py"
    assert cli.json("submit", "--bank", "out/bank", right)["verdict"] == "AC"
    write(cli.folder / "class/student-a/maximum-flow.py", right.read_bytes())
    assert cli("grade", name, "class", "-o", "graded").returncode == 0
    assert "55" in (cli.folder / "graded/grades.csv").read_text()
