import json
import os
import signal
import subprocess
import sys

import pytest
from practising import RIGHT, START, WRONG, add_problem, report, submit
from support import JUDGE, unavailable, write


def test_a_submission_is_kept_whole_and_can_be_restored(cli, bank):
    slug = add_problem(bank)
    source = write(cli.folder / "a.py", f"{RIGHT}# \x1b[2J 皇后\n").read_text()
    cli("run", slug, "a.py")
    cli("submit", slug, "a.py")
    shown = cli.submit(slug, "a.py", WRONG, "--no-shrink")
    listed = cli.json("history")["submissions"]
    assert [(each["id"], each["verdict"]) for each in listed] == [(2, "WA"), (1, "AC")]
    assert cli.json("history", slug, 2)["report"] == shown and shown["failure"]
    assert "# \\x1b[2J" in cli("history", slug, 1).stdout
    cli("restore", slug)
    cli("restore", slug, 2, JUDGE_BANK="")
    assert (cli.folder / "add-up.py").read_text() == source
    assert "99999" in (cli.folder / "add-up-2.py").read_text()
    assert cli("restore", slug, "-o", "-").stdout == source
    assert "exists already" in cli.refusal("restore", slug, "-o", "a.py")


def test_a_shown_verdict_survives_ctrl_c(cli, bank, history):
    slow = "import time; time.sleep(0.2); return sum(nums) + (len(nums) > 9)"
    write(cli.folder / "a.py", RIGHT.replace("return sum(nums)", slow))
    with subprocess.Popen(
        [*JUDGE, "submit", add_problem(bank), "a.py"],
        env=cli.environment | {"JUDGE_SHRINK_MS": "60000"},
        cwd=cli.folder,
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout.readline().startswith(b"WA")
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130 and [each.verdict for each in history.attempts()] == ["WA"]


def test_judging_goes_on_past_a_damaged_history(cli, bank, history):
    write(history.path, b"garbage" * 999)
    done = cli("submit", add_problem(bank), write(cli.folder / "a.py", RIGHT), "--json")
    assert json.loads(done.stdout)["verdict"] == "AC" and history.statuses() == {"add-up": "solved"}
    (kept,) = history.damaged_copies()
    assert str(kept) in done.stderr and str(kept) in cli("progress").stderr


def test_judging_and_hints_go_on_in_a_read_only_home(cli, bank, history):
    submit(history, add_problem(bank), "WA")
    history.path.chmod(0o400)
    history.home.chmod(0o500)
    # Root heeds permissions only without this capability.
    prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if prefix and subprocess.run([*prefix, "true"], capture_output=True).returncode:
        unavailable("root cannot drop a capability here")
    source = write(cli.folder / "a.py", RIGHT)
    for words, shown in ((["submit", "add-up", source], "Accepted"), (["hint", "add-up"], "left")):
        command = [*prefix, *JUDGE, *words]
        done = subprocess.run(command, env=cli.environment, capture_output=True, text=True)
        assert done.returncode == 0 and shown in done.stdout and "read-only" in done.stderr
    assert history.statuses() == {"add-up": "attempted"}


def test_submit_and_list_load_nothing_heavy(cli, bank):
    source = write(cli.folder / "a.py", RIGHT)
    for words in (["list", "--json"], ["submit", add_problem(bank), source]):
        loaded = cli(*words, PYTHONPROFILEIMPORTTIME="1").stderr
        assert "fsrs" not in loaded and "watchfiles" not in loaded
        assert ("sqlite3" in loaded) == (words[0] == "submit")


def test_hints_come_one_at_a_time(cli, bank):
    slug = add_problem(bank)
    first = cli("hint", slug, "--locale", "zh").stdout
    assert "向左看" in first and "right" not in first
    second = cli("hint", slug).stdout
    assert "Look left." in second and "Look \\x1b[5m right." in second and "last hint" in second
    assert "has no hints" in cli("hint", add_problem(bank, "bare", "")).stdout


def test_the_editorial_asks_until_the_problem_is_solved(cli, bank, history):
    slug = add_problem(bank)
    write(bank.root / "problems" / slug / "editorial.en.md", "Add them.")
    assert "--yes" in cli.refusal("editorial", slug)
    assert cli("editorial", slug, stdin="\n").stdout == "" and not history.reveals()
    assert "Add them." in cli("editorial", slug, stdin="y\n").stdout and history.reveals()
    submit(history, slug)
    done = cli("editorial", slug)
    assert "sum(nums)" in done.stdout and done.stderr == ""


def test_list_progress_and_next_follow_the_history(cli, bank, history):
    for place, level in enumerate(("easy", "hard", "medium")):
        keys = f'difficulty = "{level}"\ntags = ["\\u001b[5m"]\nlists = {{ own = {place} }}'
        add_problem(bank, level, keys)
    history.add("", report("easy"), START)
    history.add("", report("hard", "WA"), START)

    def listed(*options):
        return [(row["slug"], row["status"]) for row in cli.json("list", "--list", "own", *options)]

    assert listed("--status", "unsolved") == [("hard", "attempted"), ("medium", "new")]
    assert listed("--difficulty", "easy") == [("easy", "solved")]
    assert "✓  easy" in cli("list", "--list", "own").stdout
    state = cli.json("progress")
    assert state["lists"]["own"] == {"solved": 1, "attempted": 1, "total": 3}
    assert (state["format"], state["due"]) == (1, ["easy"])
    assert cli.json("next").items() >= {"format": 1, "problem": "easy", "kind": "review"}.items()
    shown = cli("next", "--list", "own", "--no-review").stdout + cli("progress").stdout
    assert "judge restore hard" in shown and "1 to review" in shown and "\x1b" not in shown


def test_a_mock_turns_help_off_and_ends_with_a_summary(cli, bank):
    slug = add_problem(bank, keys='tags = ["own"]')
    assert "0/1 solved" in cli("mock", "--tag", "own").stdout
    assert "off in a mock" in cli.refusal("hint", slug)
    assert "off in a mock" in cli.refusal("editorial", slug, "--yes")
    summary = cli("submit", slug, write(cli.folder / "a.py", RIGHT)).stdout
    assert "Mock interview over  1/1 solved" in summary
    assert cli("hint", slug).returncode == 0
    assert "no unsolved problem" in cli.refusal("mock", "--tag", "own")
    timed_out = cli.json("mock", "--minutes", "0.002", "--wait")
    assert timed_out["ended"] == timed_out["deadline"] and len(timed_out["problems"]) == 3


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("mock --minutes nan", "more than 0 minutes"),
        ("mock --end", "no mock yet"),
        ("restore 51", "no submissions of n-queens"),
        (f"history 51 {10**30}", "no submission 1000"),
        ("watch 51 .", "not a regular file"),
    ],
)
def test_bad_input_is_refused_with_a_reason(cli, words, reason):
    assert reason in cli.refusal(*words.split())


def test_bash_completes_commands_problems_and_files(cli, bank):
    add_problem(bank, "zz-top")
    write(cli.folder / "zz-top.py", RIGHT)
    wrapper = write(cli.folder / "judge", f'#!/bin/sh\nexec "{sys.executable}" -P -m judge "$@"')
    wrapper.chmod(0o700)
    script = """
        eval "$(judge completion bash)"
        compopt() { :; }
        tab() {
            COMP_WORDS=(judge "$@") COMP_CWORD=$# COMPREPLY=()
            _judge_completion judge; echo "${COMPREPLY[*]}"
        }
        tab hi; tab --bank bank hint zz; tab submit --bank bank zz; tab --bank absent show zz
    """
    settings = {"PATH": f"{cli.folder}:{os.environ['PATH']}", "JUDGE_BANK": ""}
    done = subprocess.run(
        ["bash", "-c", script], env=cli.environment | settings, cwd=cli.folder, capture_output=True
    )
    assert (done.stdout, done.stderr) == (b"hint history\nzz-top\nzz-top zz-top.py\n\n", b"")
