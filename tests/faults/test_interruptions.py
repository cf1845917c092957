"""What is built aside goes again, however the work ends."""

import os
import signal
import subprocess
import sys

import pytest
from packages import contents, package
from support import JUDGE, eventually, write

from judge.bank.staging import move_in, stage_in

HALF_A_FILE = """
import sys
from pathlib import Path
from judge.bank.staging import replacing

with replacing(Path(sys.argv[1])) as partial:
    partial.write_text("half")
    print(flush=True)
    sys.stdin.read()
"""


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_an_interrupted_import_leaves_nothing(cli, bank, how):
    slow = {
        "problem.yaml": "name: Twice\n",
        "submissions/accepted/a.py": "import time\ntime.sleep(100)",
    }
    command = [*JUDGE, "import", package(cli, slow)]
    with subprocess.Popen(command, env=cli.environment, start_new_session=True) as process:
        eventually(lambda: list(bank.root.glob("problems/.import-*/testdata/*/secret/1.ans")))
        os.killpg(process.pid, how)
    # A walk would fail in a folder that is being removed.
    eventually(lambda: not os.listdir(bank.root / "problems"))
    assert list(bank.root.rglob("*")) == [bank.root / "problems"]


def test_a_killed_export_leaves_the_earlier_file_alone(tmp_path):
    target = write(tmp_path / "a.zip", "whole")
    command = [sys.executable, "-c", HALF_A_FILE, target]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        assert len(os.listdir(tmp_path)) == 2
        process.kill()
    eventually(lambda: os.listdir(tmp_path) == ["a.zip"])
    assert target.read_text() == "whole"


def test_what_a_power_cut_left_goes_and_what_is_in_use_stays(tmp_path):
    left, other = (write(tmp_path / name / "a", "").parent for name in (".a-12345678", ".a-mine"))
    with stage_in(tmp_path, ".a-") as in_use:
        for folder in (left, other, in_use):
            os.utime(folder, (0, 0))
        with stage_in(tmp_path, ".a-") as new:
            assert set(tmp_path.iterdir()) == {other, in_use, new}
    assert list(tmp_path.iterdir()) == [other]


def test_a_move_that_fails_puts_everything_back(tmp_path):
    root, stage = tmp_path / "root", tmp_path / "stage"
    for path in (root / "a", root / "b", stage / "a", stage / "b"):
        write(path, path.parent.name)
    # The earlier `a` is the second to be moved aside, and this is in its way.
    write(stage / ".old-1" / "obstacle", "")
    before = contents(root)
    with pytest.raises(IsADirectoryError):
        move_in(stage, root, ["a", "b"])
    assert contents(root) == before
