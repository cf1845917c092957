import pytest
from packages import CURRENT, imported, judged
from support import write

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("bank")]

ASKS = """
    import sys
    n = int(open(sys.argv[1]).read())
    print(n, flush=True)
    reply = sys.stdin.readline().strip()
    if reply != str(2 * n):
        open(sys.argv[3] + "judgemessage.txt", "w").write(f"the reply is '{reply}'")
        exit(43)
    print("thanks " * 50_000, flush=True)
    exit(42)
"""
REPLY = "print(2 * int(input()), flush=True)\n"


def interactive(cli, validator, *changes):
    about = CURRENT + "type: interactive\nlimits: {time_limit: 0.3}"
    return imported(cli, {"problem.yaml": about, "output_validator/v.py": validator}, *changes)


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        (REPLY, "AC", ""),
        (REPLY + "input()\nprint('more ' * 50_000)", "AC", ""),
        ("print(0, flush=True)", "WA", "the reply is '0'"),
        ("pass", "WA", "the reply is ''"),
        # Rejected first: what follows from the closed input does not count.
        ("input()\nprint(0, flush=True)\ninput()", "WA", "the reply is '0'"),
        ("print(0, flush=True)\nwhile True: pass", "WA", "the reply is '0'"),
        # Failed first: the rejection follows from that.
        ("1 / 0", "RE", "ZeroDivisionError"),
        ("while True: pass", "TLE", "CPU time"),
        ("import os\ninput()\nos.read(0, 1)", "TLE", "flush"),
        # Accepted, but it must still end well.
        (REPLY + "input()\ninput()", "RE", "EOFError"),
        (REPLY + "input()\nwhile True: print(1)", "TLE", "CPU time"),
    ],
)
def test_the_side_that_fails_first_decides(cli, code, verdict, words):
    interactive(cli, ASKS)
    report = judged(cli, code)
    assert report["verdict"] == verdict and words in report["message"]


@pytest.mark.parametrize("tier", ["partial", "none"])
def test_the_lower_tiers_pass_messages_and_feedback_too(cli, tier):
    interactive(cli, ASKS)
    report = cli.submit("twice", "try.py", "print(0)", JUDGE_ISOLATION=tier)
    assert report["message"] == "the reply is '0'"


def test_a_rejected_submission_is_not_left_to_use_up_its_time(cli):
    interactive(
        cli, ASKS, {"problem.yaml": CURRENT + "type: interactive\nlimits: {time_limit: 60}"}
    )
    report = judged(cli, "print(0, flush=True)\nwhile True: pass")
    assert report["verdict"] == "WA" and report["cases"][0]["wall_ms"] < 10_000


def test_a_crashed_validator_is_a_judge_error(cli):
    interactive(cli, "1 / 0")
    assert judged(cli, REPLY)["verdict"] == "JE"


def test_a_slow_validator_does_not_cost_the_submission_its_time(cli):
    slow = "import time\n    while time.process_time() < 1.8: pass\n    import sys"
    interactive(cli, ASKS.replace("import sys", slow))
    assert cli.json("run", "twice", write(cli.folder / "a.py", REPLY))["verdict"] == "AC"


def test_the_statement_shows_the_interaction_and_not_the_validators_files(cli):
    log = {"data/sample/1.interaction": "<2\n>4\n", "submissions/accepted/a.py": REPLY}
    interactive(cli, ASKS, log)
    shown = cli("show", "twice").stdout
    assert "<2\n>4" in shown and "Example" not in shown
    assert cli("verify", "twice").returncode == 0
    assert "interactive" in cli.refusal(
        "run", "twice", write(cli.folder / "a.py", REPLY), "--input", "3"
    )
