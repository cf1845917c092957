"""Interrupts, kills, races and damage."""

import json
import signal
import subprocess
import uuid

import pytest
from support import ADD_UP, ADD_UP_REFERENCE, JUDGE, eventually, processes_named, write


def started(cli, *arguments, **settings):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job inherits SIGINT as ignored.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(
        [*JUDGE, *arguments], env=cli.environment | settings, cwd=cli.folder, **options
    )


@pytest.mark.parametrize("tier", ["full", "none"])
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_an_interrupted_judge(cli, bank, tier, how):
    name = uuid.uuid4().hex[:15]
    slug = bank.add(manifest=ADD_UP.replace("time_ms = 300", "time_ms = 60000"))
    code = f"import ctypes, time\nctypes.CDLL(None).prctl(15, b'{name}')\ninput()\ntime.sleep(100)"
    write(cli.folder / "sleeper.py", code)
    with started(cli, "submit", slug, "sleeper.py", JUDGE_ISOLATION=tier) as judge:
        eventually(lambda: processes_named(name))
        judge.send_signal(how)
        _, errors = judge.communicate()
    assert (
        judge.returncode == (-how if how == signal.SIGKILL else 130) and "Traceback" not in errors
    )
    assert eventually(lambda: not processes_named(name))


def test_judges_share_a_cache_that_a_killed_one_was_filling(cli, bank, tmp_path):
    slug, cache = bank.add(), tmp_path / "cache"
    write(cli.folder / "right.py", ADD_UP_REFERENCE)
    write(cli.folder / "wrong.py", ADD_UP_REFERENCE.replace("sum", "max"))
    with started(cli, "submit", slug, "right.py", JUDGE_CACHE=str(cache)) as victim:
        eventually(lambda: list(cache.glob("*/python-*")))
        victim.kill()
    names = ["right.py", "wrong.py"] * 2
    judges = [
        started(cli, "submit", slug, name, "--json", JUDGE_CACHE=str(cache)) for name in names
    ]
    assert [json.loads(judge.communicate()[0])["verdict"] for judge in judges] == ["AC", "WA"] * 2


def test_damage_to_every_cached_file_changes_no_verdict(cli, bank, tmp_path):
    slug, cache = bank.add(), tmp_path / "cache"
    assert cli.submit(slug, "right.py", ADD_UP_REFERENCE, JUDGE_CACHE=str(cache))["verdict"] == "AC"
    for path in [path for path in cache.rglob("[!.]*") if path.is_file()]:
        path.write_bytes(path.read_bytes()[::-1])
    assert cli.submit(slug, "right.py", ADD_UP_REFERENCE, JUDGE_CACHE=str(cache))["verdict"] == "AC"


def test_judging_writes_nothing_into_a_bank(cli, bank):
    slug = bank.add()
    before = {path: path.stat().st_mtime_ns for path in bank.root.rglob("*")}
    assert cli.submit(slug, "right.py", ADD_UP_REFERENCE)["verdict"] == "AC"
    assert {path: path.stat().st_mtime_ns for path in bank.root.rglob("*")} == before
