"""A real scheduler and two workers, on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from classes import LARGEST, RIGHT, WRONG, course, in_folders, ledger, results, sleeper
from hosting import Host, exam_set, with_limit
from support import JUDGE, eventually, processes_named, unavailable

DASK = [sys.executable, "-m", "dask"]
QUIET = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def started(command, environment):
            process = subprocess.Popen(command, env=environment, cwd=tmp_path)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        yield started


def verdicts(folder):
    return {
        (key, slug): (mark["points"], mark["report"]["verdict"], mark["report"]["failure"])
        for key, each in results(folder).items()
        for slug, mark in each["problems"].items()
    }


@pytest.mark.slow
def test_grades_equal_a_local_runs_though_a_worker_is_killed(
    cli, bank, tmp_path, environment, start
):
    course(bank, tmp_path, 'salt = "secret"')
    files = {}
    for n in range(8):
        files[f"s{n}/add-up.py"] = f"import time; time.sleep(0.1)\n{WRONG if n % 3 else RIGHT}# {n}"
        files[f"s{n}/largest.py"] = f"{LARGEST}# {n}"
    in_folders(tmp_path / "class", files)
    assert cli("grade", "set.toml", "class", "-o", "local").returncode == 0

    # The caller's bank and cache are covered up for the workers, as on another machine.
    hide = 'mount -t tmpfs none "$JUDGE_BANK" && mount -t tmpfs none "$JUDGE_CACHE"'
    script = f'{hide} && unset JUDGE_BANK && JUDGE_CACHE=$0 exec "$@"'
    apart = ["unshare", "--mount", *["--map-root-user"] * bool(os.geteuid()), "sh", "-c", script]
    if (
        not shutil.which("unshare")
        or subprocess.run([*apart, "x", "true"], env=environment).returncode
    ):
        unavailable("there are no mount namespaces")
    record = tmp_path / "scheduler.json"
    start([*DASK, "scheduler", *QUIET, "--port", "0", "--scheduler-file", record], environment)
    address = json.loads(eventually(lambda: record.exists() and record.read_text()))["address"]
    worker = [*DASK, "worker", address, *QUIET, "--nthreads", "1", "--no-nanny"]
    workers = [start([*apart, tmp_path / f"cache-{n}", *worker], environment) for n in range(2)]

    command = [*JUDGE, "grade", "set.toml", "class", "-o", "remote", "--scheduler", address]
    grading = start(command, environment)
    eventually(lambda: all(list(tmp_path.glob(f"cache-{n}/entries-*/python-*")) for n in range(2)))
    eventually(lambda: ledger(tmp_path / "remote"))
    workers[0].kill()
    assert len(ledger(tmp_path / "remote")) < 16
    assert grading.wait(300) == 0
    local, remote = tmp_path / "local", tmp_path / "remote"
    assert (remote / "grades.csv").read_bytes() == (local / "grades.csv").read_bytes()
    assert verdicts(remote) == verdicts(local)
    assert not list(tmp_path.glob("cache-1/work/*/testdata"))


@pytest.mark.slow
def test_an_exam_outlasts_its_worker_and_its_scheduler(bank, tmp_path, environment, start):
    def scheduler(port):
        record = tmp_path / f"scheduler-{port}.json"
        options = "--port", port, "--scheduler-file", record
        process = start([*DASK, "scheduler", *QUIET, *options], environment)
        return process, json.loads(eventually(lambda: record.exists() and record.read_text()))

    def worker():
        return start(
            [*DASK, "worker", address, *QUIET, "--nthreads", "1", "--no-nanny"], environment
        )

    exam_set(bank, tmp_path)
    with_limit(bank, 60_000)
    first, facts = scheduler("0")
    address = facts["address"]
    # With no isolation of its own, the server could judge nothing itself.
    host = Host(environment | {"JUDGE_ISOLATION": "none"}, tmp_path)
    try:
        assert "no worker yet" in host.start("--scheduler", address).said
        sent = [
            ("a", host.submit("a", f"import time; time.sleep(0.1)\n{RIGHT}# {n}")) for n in range(6)
        ]
        lost = worker()
        assert host.verdict(*sent[0]) == "AC"
        lost.kill()
        assert host.state(*sent[-1])["verdict"] is None
        lost = worker()
        assert host.verdict(*sent[2]) == "AC"
        first.kill()
        lost.kill()
        scheduler(address.rpartition(":")[2])
        worker()
        assert [host.verdict(*each) for each in sent] == ["AC"] * 6
        name = f"c{os.getpid()}"
        host.start_run("b", sleeper(name), inputs=["[1]"] * 10)
        eventually(lambda: processes_named(name))
        # The worker has one thread, so the second Run must first end that one.
        assert "expected 10, got 6" in host.run("b", WRONG)
    finally:
        host.kill()


@pytest.mark.slow
def test_a_scheduler_that_is_not_there_is_named(cli, bank, tmp_path):
    course(bank, tmp_path)
    in_folders(tmp_path / "class", {"a/add-up.py": RIGHT})
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        said = cli.refusal("grade", "set.toml", "class", "-o", "out", "--scheduler", address)
    assert f"cannot use the scheduler {address}" in said
