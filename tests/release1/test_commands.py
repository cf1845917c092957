"""Each command takes what it took, and gives the JSON and the exit status that it gave.

The other modules cover generate, handout, grade, serve and the commands that read a history.
A call that names an option twice does so to cover both of its spellings.
"""

import re
import zipfile

import pytest
from release1.frozen import expect

WRONG = "bank/solutions/add-up/wa_absolute.py"
PYTHON = "-l", "python", "--language", "python"


def test_the_command_itself(user):
    assert re.search(r"\d+\.\d+", user.text("--version", bank=None))
    assert "submit" in user.text("-h", "--help", bank=None)
    shown = user.text("--bank", "bank", "show", "add-up", "--locale", "zh", bank=None)
    assert "的和。" in shown
    assert "第一个数不是 13。" in shown


def test_submit(user):
    options = *PYTHON, "--style", "function", "--all", "--no-shrink", "--sanitize", "--watched"
    expect("submit-wrong", user.json("submit", "add-up", WRONG, *options, status=1))
    expect("submit-ce", user.json("submit", "add-up", "sources/unfinished.py", status=1))
    expect("history-new", user.json("history"))


def test_submit_shrinks_a_failure(user):
    """The file's name says nothing, so its function identifies the problem."""
    (user.folder / "a.py").write_text("class Solution:\n    def addUp(self, nums): return 7\n")
    user.environment["JUDGE_SHRINK_MS"] = "20000"
    report = user.json("submit", "a.py", status=1)
    assert (report["problem"], report["failure"]["shrunk"]) == ("add-up", True)


def test_run(user):
    options = *PYTHON, "--style", "program", "--input", "-"
    report = user.json("run", "add-up", "sources/program.py", *options, stdin="nums = [1, 2]")
    expect("run-input", report)
    expect("run-c", user.json("run", "add-up", "sources/add_up.c", "--sanitize", "--debug"))
    assert (user.folder / "add-up.debug").is_dir()


def test_unusable_input_exits_with_2(user):
    user.run("submit", "--no-such-option", status=2)
    user.run("show", "no-such-problem-anywhere", status=2)
    user.run("editorial", "few-queens", status=2)


def test_a_fault_of_the_problem_exits_with_3(user):
    (user.folder / "bank/problems/scored-sum/validators/check/main.py").write_text("1 // 0\n")
    source = "bank/solutions/scored-sum/reference.py"
    expect("run-je", user.json("run", "scored-sum", source, status=3))


def test_watch(user):
    source = "bank/solutions/weak-tests/reference.py"
    options = *PYTHON, "--style", "function", "--all", "--sanitize"
    with user.running("watch", "weak-tests", source, *options) as process:
        assert any(re.search(r"\bAC\b", line) for line in process.stdout)
    expect("history-watched", user.json("history"))


def test_start(user):
    options = *PYTHON, "--style", "function", "-o", "mine.py", "--output", "mine.py"
    user.run("start", "add-up", *options)
    assert "def addUp(self, nums" in (user.folder / "mine.py").read_text()


def test_draw(user):
    source = "bank/solutions/few-queens/backwards.py"
    options = *PYTHON, "--style", "function", "-o", "a.svg", "--output", "a.svg"
    user.run("draw", "few-queens", source, "--input", "n = 4", *options)
    assert "<svg" in (user.folder / "a.svg").read_text("utf-8")


def test_hint_and_editorial(user):
    user.environment["JUDGE_BANK"] = "bank"
    hints = user.text("hint", "add-up", "--all", "--locale", "zh", bank=None)
    assert "维护一个累加和。" in hints
    assert "One pass is enough." in hints
    assert "逐个累加。" in user.text("editorial", "add-up", "-y", "--yes", "--locale", "zh")


def test_mock(user):
    filters = "--list", "release1", "--tag", "boards", "--difficulty", "hard"
    expect("mock-over", user.json("mock", *filters, "--minutes", "0.001", "--wait"))
    expect("mock-running", user.json("mock", *filters, "--count", "1"))


def test_new(user):
    user.run("new", "my-sum", "--signature", "mySum(nums: array<int>) -> long", *PYTHON, bank="own")
    for name in ("problem.toml", "statement.en.md"):
        assert (user.folder / "own/problems/my-sum" / name).is_file()
    assert (user.folder / "own/solutions/my-sum/reference.py").is_file()
    user.run("verify", bank="own", status=1)


def test_verify(user):
    expect("verify-ok", user.json("verify", "testlib-sum", "-v", "--verbose"))
    expect("verify-failed", user.json("verify", "weak-tests", status=1))


def test_harden(user):
    expect("harden", user.json("harden", "weak-tests", "--add"))
    assert "1" in (user.folder / "bank/problems/weak-tests/inputs.txt").read_text()


def test_import(user):
    checker = "--checker", "sources/checker.cpp", "--testlib", "sources/header/testlib.h"
    user.run("import", "plain", "--name", "raw-mean", "--force", *checker)
    assert (user.folder / "bank/testdata/raw-mean/secret/2.in").read_bytes() == (
        (user.folder / "plain/2.in").read_bytes()
    )


@pytest.mark.parametrize(("version", "output"), [("legacy", "-o"), ("2025-09", "--output")])
def test_export(user, version, output):
    user.run("export", "raw-mean", "--format", version, "--locale", "en", output, "rawmean.zip")
    with zipfile.ZipFile(user.folder / "rawmean.zip") as archive:
        assert any(name.endswith("problem.yaml") for name in archive.namelist())


def test_doctor(user):
    expect("doctor", user.json("doctor"))


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion(user, shell):
    assert "judge" in user.text("completion", shell, bank=None)
