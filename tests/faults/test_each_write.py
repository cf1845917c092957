"""Fails each write of the judge and of SQLite in turn, as SQLite's own tests do."""

import errno
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from classes import RIGHT, WRONG, course, grade_rows, in_folders
from support import write

from judge.practice.history import History

pytestmark = pytest.mark.slow
CAUSES = {
    errno.ENOSPC: "the disk is full. Free some space",
    errno.EDQUOT: "your disk quota is used up. Free some space",
    errno.EIO: "input/output error. Check the disk",
    errno.EROFS: "read-only. Check the disk",
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("preloaded") / "failing_writes.so"
    source = Path(__file__).with_name("failing_writes.c")
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", path, "-ldl"], check=True)
    return path


@pytest.fixture
def disk(cli, bank, tmp_path):
    """The folder whose writes fail. It holds the cache, the history and the grades."""
    course(bank, tmp_path)
    (folder := tmp_path / "disk").mkdir()
    cli.environment |= {"JUDGE_CACHE": f"{folder}/cache", "JUDGE_HOME": f"{folder}/home"}
    return folder


def numbers_to_fail(paths):
    """Of a loop over pages, or over files of one kind, only the first and the last round."""
    kinds = [re.sub(r"[0-9a-f]{12,}|\w+\.(py|in|ans)$", "", each) for each in paths]
    around = ((at, kinds[max(0, at - 2) : at + 3]) for at in range(len(kinds)))
    return [at + 1 for at, near in around if near != [kinds[at]] * 5]


@pytest.fixture
def failures(cli, disk, library, tmp_path):
    def each(command, lasts):
        """What the command did when one write failed. Each starts from the disk as it is now."""
        before, log = shutil.copytree(disk, tmp_path / "before"), write(tmp_path / "log", b"")

        def run(**plan):
            shutil.rmtree(disk)
            shutil.copytree(before, disk)
            plan |= {"UNDER": disk, "COUNTER": write(tmp_path / "counter", b"")}
            settings = {f"FAIL_{name}": str(value) for name, value in plan.items()}
            return cli(*command, LD_PRELOAD=str(library), **settings)

        run(LOG=log)
        numbers = numbers_to_fail(log.read_text().split("\0")[:-1])
        assert len(numbers) > 10
        for number in numbers:
            fault = list(CAUSES)[number % len(CAUSES)]
            done = run(AT=number, WITH=fault, **({"LASTS": 1} if lasts else {}))
            # Threads take turns differently from run to run, which can save a few writes.
            if (tmp_path / "counter").stat().st_size >= number:
                yield done, CAUSES[fault]

    return each


@pytest.mark.parametrize(
    ("verdict", "is_warm", "lasts"),
    [("AC", True, True), ("AC", False, False), ("WA", True, False)],
)
def test_a_submit(cli, disk, failures, verdict, is_warm, lasts):
    if is_warm:
        cli.submit("add-up", "a.py", RIGHT + "# An earlier version.\n")
    write(cli.folder / "a.py", RIGHT if verdict == "AC" else WRONG)
    command, history, blamed = ("submit", "add-up", "a.py", "--json"), History(disk / "home"), set()
    for done, cause in failures(command, lasts):
        report = json.loads(done.stdout)
        recorded = [each.verdict for each in history.attempts()][is_warm:]
        if report["verdict"] == "JE":
            place = "JUDGE_HOME" if "history.db" in report["message"] else "JUDGE_CACHE"
            blamed.add(place)
            assert (done.returncode, recorded) == (3, [])
            assert str(disk) in report["message"] and place in report["message"]
            # SQLite hides the cause of a fault that has passed.
            assert cause in report["message"] or (place == "JUDGE_HOME" and not lasts)
        else:
            is_lost = not lasts and "This submission was not recorded" in done.stderr
            assert (report["verdict"], recorded) == (verdict, [] if is_lost else [verdict])
        assert json.loads(cli(*command).stdout)["verdict"] == verdict
    assert blamed == {"JUDGE_HOME", "JUDGE_CACHE"}


@pytest.mark.parametrize("lasts", [True, False])
def test_a_grading(cli, disk, failures, tmp_path, lasts):
    problems = 'problems = [{ slug = "add-up", points = 10 }]'
    write(tmp_path / "set.toml", f'format = 1\ntitle = "Week 3"\n{problems}')
    command, out = ("grade", "set.toml", "class", "-o", disk / "out"), disk / "out"
    cli.environment["JUDGE_JOBS"] = "1"
    in_folders(tmp_path / "class", {"ann/add-up.py": WRONG})
    assert cli(*command).returncode == 0
    earlier = grade_rows(out)
    in_folders(tmp_path / "class", {"ann/add-up.py": RIGHT})
    right, open_ = ([earlier[0], ["ann", "ann", *cells]] for cells in (["10", "10"], ["JE", ""]))
    for done, cause in failures(command, lasts):
        if done.returncode:
            assert cause in done.stderr and str(disk) in done.stderr
            # If no rename works, the earlier results cannot be put back either.
            if (out / "grades.csv").exists() or not lasts:
                assert grade_rows(out) in (earlier, open_, right)
        else:
            assert grade_rows(out) == right
        assert (cli(*command).returncode, grade_rows(out)) == (0, right)
