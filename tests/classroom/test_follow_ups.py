"""A problem set that requires a follow-up rule."""

import pytest
from classes import RIGHT, in_folders, results
from support import ADD_UP, write

SORTING = RIGHT.replace("sum(nums)", "sum(sorted(nums))")
# Too deep for the check to read, and it may or may not sort.
DEEP = RIGHT.replace("sum(nums)", "(" * 150 + "sum(nums)" + ")" * 150)


def graded(cli, bank, key):
    bank.add(manifest=f'follow_ups = ["no_sorting"]\n{ADD_UP}')
    entry = f'[[problems]]\nslug = "add-up"\npoints = 10\n{key}'
    write(cli.folder / "set.toml", f'format = 1\ntitle = "Week 3"\n{entry}')
    files = {"a/add-up.py": RIGHT, "b/add-up.py": SORTING, "c/add-up.py": DEEP}
    done = cli("grade", "set.toml", in_folders(cli.folder / "class", files), "-o", "out")
    return done, results(cli.folder / "out")


@pytest.mark.slow
@pytest.mark.parametrize(("key", "kept"), [("follow_up = true", 0), ("follow_up = 0.25", 2.5)])
def test_a_broken_rule_costs_points_and_an_unchecked_one_is_in_doubt(cli, bank, key, kept):
    done, students = graded(cli, bank, key)
    assert [students[each]["total"] for each in "ab"] == [10, kept]
    assert [bool(students[each]["doubts"]) for each in "abc"] == [False, False, True]
    assert "lost points for breaking a follow-up rule" in done.stdout + done.stderr
    page = (cli.folder / "out" / students["b"]["page"]).read_text()
    assert "Follow-up: line 3" in page and f"earns {kept} of 10 points" in page
    assert cli("handout", "set.toml", "-o", "handout").returncode == 0
    assert f"earns {kept} of 10 points" in (cli.folder / "handout" / "print.html").read_text()


def test_a_rule_that_is_not_required_costs_nothing(cli, bank):
    students = graded(cli, bank, "")[1].values()
    assert [(each["total"], each["doubts"]) for each in students] == [(10, [])] * 3


def test_a_rule_that_the_problem_lacks_cannot_be_required(cli, bank):
    entry = f'[[problems]]\nslug = "{bank.add()}"\npoints = 1\nfollow_up = true'
    write(cli.folder / "set.toml", f'format = 1\ntitle = "Week 3"\n{entry}')
    assert "has no follow-up rule" in cli.refusal("handout", "set.toml", "-o", "handout")
