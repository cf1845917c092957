"""Saved cases, scratch problems, notes, stars and lists, as a user keeps them."""

import pytest
from practising import RIGHT, WRONG, add_problem
from support import ADD_UP, write

WRONG_FOR_TWO = RIGHT.replace("sum(nums)", "sum(nums) if len(nums) != 2 else 99")


def names(report):
    return [(each["name"], each["verdict"]) for each in report["cases"]]


def test_every_run_tries_the_saved_cases_and_one_can_be_named(cli, bank):
    bank.add()
    write(cli.folder / "add-up.py", WRONG_FOR_TWO)
    assert cli("run", "add-up.py").stdout.startswith("AC Run passed")
    cli("cases", "add-up", "--input", "[5,6]", "--name", "两个")
    cli("cases", "add-up", "--input", "[1]", "--input", "[5,6]")
    expected = [("sample/01", "AC"), ("saved/两个", "WA"), ("saved/input-1", "AC")]
    assert names(cli.json("run", "add-up.py")) == expected
    chosen = cli.json("run", "add-up.py", "--case", "input-1", "--case", "secret/01", "--case", "1")
    assert [name for name, _ in names(chosen)] == ["saved/input-1", "secret/01", "sample/01"]
    assert names(cli.json("run", "add-up.py", "--input", "[3]")) == [("custom", "AC")]
    assert "sample/01, 两个, input-1" in cli.refusal("run", "add-up.py", "--case", "third")
    left = cli.json("cases", "add-up", "--remove", "两个")["cases"]
    assert left == [{"name": "input-1", "input": "[1]", "case": None}]


def test_a_case_that_no_run_could_use_is_not_saved(cli, bank):
    bank.add()
    cli("cases", "add-up", "--input", "[9]", "--name", "nine")
    for options, cause in (
        (("--input", "[1]", "--input", "[99]"), "must be from -9 to 9"),
        (("--input", "[1]", "--name", "../up"), "cannot be a name"),
        (("--input", "[1]", "--name", "nine"), "already saved"),
        (("--input", "2\n1 2"), "as the examples do, also for a whole program: nums = [4,-1,7]"),
        (("--failed",), "no submission of add-up"),
        (("--remove", "nin"), 'Did you mean "nine"'),
    ):
        assert cause in cli.refusal("cases", "add-up", *options)
    assert len(cli.json("cases", "add-up")["cases"]) == 1
    bank.add(manifest=ADD_UP.replace("[-9, 9]", "[-8, 8]"))
    refusal = cli.refusal("run", write(cli.folder / "add-up.py", RIGHT))
    assert "judge cases add-up --remove nine" in refusal


def test_a_failing_case_is_saved_as_it_was_shown(cli, bank):
    bank.add()
    shown = cli("submit", write(cli.folder / "add-up.py", WRONG)).stdout
    assert "failed on case 1 of " in shown and "judge cases add-up --failed" in shown
    failure = cli.json("history", "add-up", "1")["report"]["failure"]
    cli("cases", "add-up", "--failed")
    assert (
        cli.json("run", "add-up.py", "--case", "failed-1")["failure"]["input"] == failure["input"]
    )


def test_without_a_reference_a_failing_case_is_saved_by_its_name(cli, bank):
    bank.add_raw("echo", [("1\n", "1\n"), ("2\n", "2\n")])
    cli.submit("echo", "echo.py", "print(1)")
    assert cli.json("cases", "echo", "--failed")["cases"][0]["case"] == "secret/0001"
    assert names(cli.json("run", "echo.py")) == [("sample/0000", "AC"), ("secret/0001", "WA")]


def test_a_scratch_problem_is_run_against_its_examples(cli):
    signature = "twoSum(nums: array<int>) -> list<int>"
    cli("scratch", "mine", "--signature", signature, "--example", "[1,2]", "[2,1]")
    cli("start", "mine", "-l", "python")
    assert "def twoSum" in (cli.folder / "scratch-mine.py").read_text()
    write(cli.folder / "scratch-mine.py", "class Solution:\n    def twoSum(self, a): return a")
    assert cli.json("run", "scratch-mine.py")["verdict"] == "WA"
    cli("scratch", "mine", "--any-order", "--example", "[-3]", "[7]", "--example", "[ -3 ]", "[-3]")
    assert names(cli.json("run", "scratch-mine.py")) == [("sample/01", "AC"), ("sample/02", "AC")]
    assert cli.json("trace", "scratch-mine.py")["calls"] == 1
    assert "no hidden cases" in cli.refusal("submit", "scratch-mine.py")
    assert "--example INPUT OUTPUT" in cli.refusal("run", "scratch-mine.py", "--input", "[4]")
    assert "Output: [-3]" in cli("show", "scratch-mine").stdout
    assert cli.json("history")["submissions"] == []
    cli("scratch", "mine", "--remove")
    assert "no problem" in cli.refusal("show", "scratch-mine")


def test_a_scratch_problem_frees_the_order_at_each_depth_by_itself(cli):
    cli("scratch", "--signature", "f(n: int) -> list<list<int>>", "--example", "1", "[[1,2],[3]]")
    write(cli.folder / "scratch-f.py", "class Solution:\n    def f(self, n): return [[3], [2, 1]]")
    for options, verdict in ((["--any-order"], "WA"), (["--any-order", "--any-inner-order"], "AC")):
        cli("scratch", "f", *options)
        assert cli.json("run", "scratch-f.py")["verdict"] == verdict
    assert "only a bank's problems" in cli.refusal("star", "scratch-f")


@pytest.mark.slow
def test_a_scratch_problem_may_be_a_class_and_may_time_out(cli):
    calls = '["Counter","add","add"] [[],[2],[3]]'
    cli("scratch", "--signature", "Counter(); add(n: int) -> int", "--example", calls, "[null,2,5]")
    source = "class Counter:\n    total = 0\n    def add(self, n):\n        self.total += n\n"
    write(cli.folder / "a.py", source + "        return self.total")
    assert cli.json("run", "a.py")["verdict"] == "AC"
    write(cli.folder / "a.py", source + "        while True: pass")
    assert cli.json("run", "a.py")["verdict"] == "TLE"


@pytest.mark.parametrize(
    ("signature", "options", "cause"),
    [
        ("int f(int a)", ["1", "1"], "The types are int"),
        ("f(a: int[]) -> int", ["[1]", "1"], "written as array<int>"),
        ("f(a: int) -> list<int>", ["1", "[1]", "--any-inner-order"], "a list of lists"),
        ("f(a: int) -> int", ["1", '"x"'], "example 1"),
        ("f(a: array<int>) -> int", ["[1,,2]", "3"], "stray `,`"),
        ("f(a: int) -> list<int>", ["1", "[,3]"], "stray `,`"),
        ("f(a: int) -> int", ["1", "1", "--any-order"], "only a result that is a list"),
        ("f(a: int) -> int", ["1", "1", "../up"], "cannot name"),
    ],
)
def test_a_faulty_scratch_problem_is_refused(cli, signature, options, cause):
    assert cause in cli.refusal("scratch", "--signature", signature, "--example", *options)
    assert "no scratch problem" in cli("scratch").stdout


def test_notes_are_added_edited_and_removed(cli):
    cli("note", "1", "use", "a map")
    cli("note", "two-sum", "-", stdin="第二条\r\n\x1b[5m")
    cli("note", "two-sum", "--edit", "1", "use a hash map")
    texts = [each["text"] for each in cli.json("note", "two-sum")["notes"]]
    assert texts == ["第二条\n\x1b[5m", "use a hash map"]
    assert "\x1b" not in cli("note").stdout
    assert "no note 3" in cli.refusal("note", "two-sum", "--remove", "3")
    assert "is empty" in cli.refusal("note", "two-sum", " ")
    assert "over the limit" in cli.refusal("note", "two-sum", "-", stdin="x" * 100_001)
    assert "第二条" in cli("note", "two-sum", "--remove", "1").stdout
    assert len(cli.json("note")["notes"]) == 1


def test_ones_own_lists_work_wherever_a_list_does(cli, bank):
    def slugs(name):
        return [each["slug"] for each in cli.json("list", "--list", name)]

    assert slugs("starred") == []
    cli("star", "51")
    cli("star", "river-crossing", "1", "river-crossing", "--list", "week")
    assert (slugs("starred"), slugs("week")) == (["n-queens"], ["river-crossing", "two-sum"])
    assert cli.json("next", "--list", "week")["problem"] == "river-crossing"
    assert cli.json("progress")["lists"]["week"]["total"] == 2
    assert len(cli.json("mock", "--list", "week")["problems"]) == 2
    assert "a list of the bank" in cli.refusal("star", "1", "--list", "blind75")
    add_problem(bank, keys="lists = { week = 1 }")
    cli("star", "1", "--list", "my-week", "--remove")
    assert (slugs("week"), slugs("my-week")) == (["add-up"], ["river-crossing"])


def test_a_template_goes_around_every_starter_of_its_language(cli):
    assert "@starter" in cli("template", "-l", "python").stdout
    write(cli.folder / "mine.py", "# 我的模板\r\nMOD = 7\r\n# @starter\r\n".encode("gbk"))
    cli("template", "mine.py")
    assert cli("template", "-l", "python").stdout == "# 我的模板\nMOD = 7\n# @starter\n"
    assert "mine.cpp: the template does not say" in cli.refusal(
        "template", write(cli.folder / "mine.cpp", "int x;")
    )
    assert "# 我的模板\nMOD = 7\nclass Solution" in cli("start", "1", "-l", "py", "-o", "-").stdout
    assert "MOD" not in cli("start", "1", "-o", "-").stdout
    cli("template", "-l", "python", "--remove")
    assert "MOD" not in cli("start", "1", "-l", "python", "-o", "-").stdout
