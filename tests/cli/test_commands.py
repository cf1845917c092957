import json
import os
import pty
import subprocess
from contextlib import suppress

import pytest
from support import ADD_UP_REFERENCE, JUDGE, SOLUTIONS, write

QUEENS = SOLUTIONS / "n-queens"


def on_a_terminal(cli, *arguments, **settings):
    ours, theirs = pty.openpty()
    environment = cli.environment | {"TERM": "xterm", "NO_COLOR": ""} | settings
    with subprocess.Popen(
        [*JUDGE, *arguments], env=environment, cwd=cli.folder, stdout=theirs, stderr=theirs
    ):
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while block := os.read(ours, 4096):
                shown += block
    os.close(ours)
    return shown.decode()


def test_the_report_has_the_documented_fields(cli):
    done = cli("submit", "51", QUEENS / "wa_only_columns.cpp", "--json")
    report = json.loads(done.stdout)
    assert done.returncode == 1 and report["isolation"] in ("full", "partial", "none")
    fixed = {"format": 1, "problem": "n-queens", "language": "cpp", "style": "function"}
    assert report.items() >= (fixed | {"verdict": "WA", "passed": 1, "total": 9}).items()
    failure = {"case": "secret/02", "input": "n = 2", "expected": "[]", "prints": ""}
    assert report["failure"].items() >= (failure | {"actual": '[["Q.",".Q"],[".Q","Q."]]'}).items()
    assert report["cases"][0].keys() >= {"name", "verdict", "cpu_ms", "wall_ms", "memory_kib"}


def test_the_list_fits_a_terminal_with_every_slug_whole(cli):
    """A terminal that does not give its size counts as 100 columns wide."""
    lines = on_a_terminal(cli, "list", NO_COLOR="1").splitlines()[1:]
    assert [line.split()[0] for line in lines] == [row["slug"] for row in cli.json("list")]
    assert max(map(len, lines)) <= 100 and "…" in "".join(lines)


def test_the_founding_list_is_in_teaching_order(cli):
    rows = cli.json("list", "--list", "founding")
    assert len(rows) == 12 and (rows[0]["slug"], rows[-1]["slug"]) == (
        "cartesian-product",
        "chessboard-cover",
    )
    assert rows[5].items() >= {"slug": "n-queens", "leetcode": "51", "difficulty": "hard"}.items()
    assert rows[0]["leetcode"] is None
    assert all("backtracking" in row["tags"] for row in cli.json("list", "--tag", "backtracking"))
    assert 'Did you mean "founding"?' in cli.refusal("list", "--list", "foundng")


def test_show_and_editorial_speak_both_languages(cli):
    assert "1 ≤ n ≤ 9" in cli("show", "八皇后").stdout
    assert "数据范围" in cli("show", "51", "--locale", "zh").stdout
    assert "class Solution" in cli("editorial", "51", "--yes", "--locale", "zh").stdout
    assert "N-Queens" in on_a_terminal(cli, "show", "51")


def test_start_never_overwrites(cli, bank):
    assert cli("start", "51", "--language", "python").returncode == 0
    path = cli.folder / "n-queens.py"
    assert "def solveNQueens(self, n: int) -> List[List[str]]:" in path.read_text()
    path.write_text("mine")
    assert "exists already" in cli.refusal("start", "51", "--language", "python")
    assert path.read_text() == "mine"
    assert "run add-up add-up.cpp --bank bank" in cli("--bank", "bank", "start", bank.add()).stdout
    assert "vector<vector<string>> solveNQueens(int n)" in cli("start", "51", "-o", "-").stdout


def test_run_checks_a_typed_input_against_the_reference(cli):
    right = cli.json("run", "51", QUEENS / "plain.py", "--input", "n = 6")
    assert right["verdict"] == "AC" and len(json.loads(right["transcripts"][0]["expected"])) == 4
    assert (
        cli("run", "51", QUEENS / "wa_rows_sorted.py", "--input", "-", stdin="5\n").returncode == 1
    )
    assert "n is 10, but must be from 1 to 9" in cli.refusal(
        "run", "51", QUEENS / "plain.py", "--input", "10"
    )
    assert [case["name"] for case in cli.json("run", QUEENS / "plain.py")["cases"]] == [
        "sample/01",
        "sample/02",
    ]


def test_draw_tries_the_other_style_for_a_guessed_one(cli):
    leftover = '\ndef main():\n    input("Press Enter")\n\nif __name__ == "__main__":\n    main()\n'
    write(cli.folder / "a.py", (QUEENS / "plain.py").read_text() + leftover)
    done = cli("draw", "51", "a.py", "--input", "4")
    assert done.returncode == 0 and "python function" in done.stdout
    assert "board 2 of 2" in done.stdout
    assert cli("draw", "51", "a.py", "--input", "4", "--style", "program").returncode == 1


def test_a_badly_saved_file_in_an_odd_place_is_accepted_with_a_note(cli):
    code = (
        "```cpp\n// 逐行放置皇后\n"
        + (QUEENS / "reference.cpp").read_text().replace("  ", "\u00a0 ")
        + "```"
    )
    path = write(
        cli.folder / "我的 练习" / "解 答.CPP.txt", code.replace("\n", "\r\n").encode("utf-16")
    )
    report = cli.json("submit", path)
    assert report["verdict"] == "AC" and "UTF-16" in report["notes"][0]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("submit", "nqueen", "a.py"), 'Did you mean "n-queens"'),
        (("submit", "51", "absent.py"), "absent.py: no such file"),
        (("submit", "51", "."), "is a directory"),
        (("submit", "a.py"), "cannot tell which problem"),
        (("submit", "n-queens"), "give a file too"),
        (("submit", "a.py", "n-queens"), "give the problem first"),
        (("submit",), "give a problem and a file"),
        (("submit", "51", "a.py", "--language", "pyton"), 'Did you mean "python"'),
        (("start", "297", "--style", "program"), "no program style"),
        (("--bank", "absent", "list"), "not a bank"),
        (("frobnicate",), "No such command"),
    ],
)
def test_wrong_usage_exits_with_2_and_says_why(cli, arguments, reason):
    write(cli.folder / "a.py", "print(1)")
    assert reason in cli.refusal(*arguments)


def test_colour_and_progress_are_for_terminals_alone(cli):
    arguments = "submit", str(QUEENS / "plain.py")
    coloured = on_a_terminal(cli, *arguments)
    assert "\x1b[32m" in coloured and "Running cases" in coloured
    assert "\x1b[32m" not in on_a_terminal(cli, *arguments, NO_COLOR="1")
    piped = cli(*arguments)
    assert "\x1b" not in piped.stdout and piped.stderr == "" and "(reference: " in piped.stdout


def test_a_submissions_text_never_reaches_the_terminal_as_an_escape(cli, bank):
    code = ADD_UP_REFERENCE.replace(
        "return sum(nums)", r"print('\x1b]0;x\x07[red]'); raise KeyError('\x9b2J')"
    )
    write(cli.folder / "a\x1b[5m.py", code.replace("KeyError", "OSError"))
    shown = on_a_terminal(cli, "run", bank.add(), "a\x1b[5m.py")
    assert r"\x1b]0;x\x07[red]" in shown
    assert not any(sequence in shown for sequence in ("\x1b]", "\x07", "\x9b", "\x1b[5m"))


def test_doctor_says_why_the_tier_is_not_the_best(cli):
    result = cli.json("doctor", JUDGE_ISOLATION="none")
    assert result["isolation"] == "none" and len(result["advice"]) == 2
    assert "must be full, partial or none" in cli.refusal("doctor", JUDGE_ISOLATION="some")
