"""Work that is done ahead of time, or put off."""

import fcntl
import os
from pathlib import Path
from textwrap import dedent

import pytest
from classes import RIGHT, WRONG
from support import ADD_UP, eventually, write

SWEPT = ADD_UP.replace("random = 2", "random = 2, sweep = 100")
SLOW_SCRIPT = """
    import time

    def define(cases):
        @cases.family("late", 1)
        def late(random, index):
            time.sleep(3)
            return ([1],)
"""
BROKEN_SWEEP = """
    def define(cases):
        cases.sweep(lambda random: 1 // 0)
"""


@pytest.fixture
def cache(environment, tmp_path):
    environment["JUDGE_CACHE"] = str(tmp_path / "cache")
    return tmp_path / "cache"


def entries(cache, *kinds):
    return {path.name for kind in kinds for path in cache.glob(f"entries-*/{kind}-*")}


def helpers(cache):
    """The processes that prepare something in this cache."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            is_helper = b"judge.service.background" in (folder / "cmdline").read_bytes()
            if is_helper and f"JUDGE_CACHE={cache}\0".encode() in (folder / "environ").read_bytes():
                found.append(int(folder.name))
        except OSError:
            continue
    return found


def test_after_prepare_a_submit_makes_only_its_own_program(cli, bank, cache):
    slug = bank.add(manifest=SWEPT)
    assert cli("prepare", slug, "-l", "python").stdout == "1 problem is ready.\n"
    shared, programs = entries(cache, "cases", "sweep", "driver"), entries(cache, "python")
    assert cli.submit(slug, "a.py", RIGHT)["sweep"]["inputs"] == 100
    assert entries(cache, "cases", "sweep", "driver") == shared
    assert len(entries(cache, "python") - programs) <= 1


def test_prepare_takes_a_list_and_goes_on_past_a_broken_problem(cli, bank, cache):
    for place, slug in enumerate(("broken", "first", "other"), 1):
        reference = "def addUp(nums): return 0" if slug == "broken" else RIGHT
        listed = f"lists.mine = {place}\n" if slug != "other" else ""
        bank.add(slug, listed + dedent(ADD_UP), reference)
    done = cli("prepare", "--list", "mine", "-l", "python", "--locale", "zh")
    assert (done.returncode, done.stdout) == (3, "已准备好 1 道题。\n")
    assert done.stderr.startswith("judge: broken") and len(entries(cache, "cases")) == 1
    assert "not both" in cli.refusal("prepare", "first", "--list", "mine")
    assert "cobol" in cli.refusal("prepare", "first", "-l", "cobol")


@pytest.mark.slow
def test_after_prepare_no_compile_goes_without_its_header(cli, bank, cache):
    slug = bank.add()
    cli("prepare", slug)
    turns = entries(cache, "turn")
    for body in ("return 10;", "return nums[99];", "return missing;"):
        cli.submit(slug, "a.cpp", f"int addUp(vector<int>& nums) {{ {body} }}")
    assert entries(cache, "turn") == turns


@pytest.mark.slow
def test_start_prepares_at_low_priority_and_leaves_nothing_running(cli, bank, cache):
    slug = bank.add(manifest=SWEPT)
    write(bank.root / "problems" / slug / "cases.py", SLOW_SCRIPT)
    write(cli.folder / "ctypes.py", "raise SystemExit")
    cli("start", slug, "-o", "one.py")
    assert not helpers(cache)
    cli("start", slug, "-o", "two.py", JUDGE_BACKGROUND="1")
    (helper,) = helpers(cache)
    eventually(lambda: os.getpriority(os.PRIO_PROCESS, helper) > os.getpriority(os.PRIO_PROCESS, 0))
    eventually(lambda: not helpers(cache))
    assert entries(cache, "cases") and entries(cache, "sweep")
    assert "0 or 1" in cli.refusal("start", slug, JUDGE_BACKGROUND="yes")


def test_of_the_problems_that_wait_only_the_newest_is_prepared(cli, bank, cache):
    cli("list")
    with (cache / "background.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for slug in ("first", "second", "third"):
            before = set(helpers(cache))
            cli("start", bank.add(slug), "-l", "python", JUDGE_BACKGROUND="1")
            (newest,) = set(helpers(cache)) - before
            eventually(
                lambda newest=newest: (
                    (cache / "background.next").exists()
                    and (cache / "background.next").read_text() == str(newest)
                )
            )
        eventually(lambda: helpers(cache) == [newest])
    eventually(lambda: not helpers(cache))
    (made,) = entries(cache, "cases")
    cli("prepare", "third", "-l", "python")
    assert entries(cache, "cases") == {made}


def test_a_first_run_needs_only_the_examples_and_leaves_the_rest_for_later(cli, bank, cache):
    slug, path = bank.add(), write(cli.folder / "a.py", WRONG)
    cli("generate")
    first = cli.json("run", slug, path)
    assert first["verdict"] == "WA" and not entries(cache, "cases")
    cli("run", slug, path, JUDGE_BACKGROUND="1")
    eventually(lambda: entries(cache, "cases") and not helpers(cache))
    again = cli.json("run", slug, path)
    assert (first["failure"], first["total"]) == (again["failure"], again["total"])


def test_a_failure_before_the_sweep_does_not_wait_for_it(cli, bank):
    slug = bank.add(manifest=SWEPT)
    whole = cli.submit(slug, "a.py", WRONG)
    write(bank.root / "problems" / slug / "cases.py", BROKEN_SWEEP)
    early = cli.submit(slug, "a.py", WRONG)
    assert (early["verdict"], early["total"], early["failure"]) == (
        "WA",
        whole["total"],
        whole["failure"],
    )
    assert cli.submit(slug, "a.py", RIGHT)["verdict"] == "JE"
