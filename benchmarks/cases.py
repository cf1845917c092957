"""The cost of running and comparing cases."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import BIN, HERE, Row, Site, ratio, seconds, timed
from judge.cases.checker import equal
from judge.cases.suite import fetch_cases
from judge.languages.source import source_from
from judge.model.usage import Budget
from judge.sandbox.box import Box, Command
from judge.service.judging import Judgement, Request
from judge.service.tasks import Service, Task
from judge.settings import read_settings

_BUDGET = Budget(cpu_ms=300, wall_ms=5000, memory_mib=256, output_mib=64, stack_mib=192)
_BARE_LOOP = """
import pathlib, subprocess, sys
for path in sorted(pathlib.Path(sys.argv[2]).glob("*.in")):
    with path.open() as given:
        subprocess.run([sys.argv[1]], stdin=given, stdout=subprocess.PIPE, check=True)
"""
_COMPARE = """
import os
from judge.cases.checker import equal
assert equal(os.open("answer", os.O_RDONLY), os.open("output", os.O_RDONLY), "*", 0)
"""


def counting_cases(count: int) -> list[tuple[bytes, bytes]]:
    sizes = [number % 20 + 1 for number in range(count)]
    return [(b"%d\n" % n, b"".join(b"%d\n" % (i + 1) for i in range(n))) for n in sizes]


def runner_cost(site: Site) -> Iterator[Row]:
    program, spawn, runs = str(site.native("count")), site.native("spawn"), 500
    command = Command((program,), (program,))
    with (
        site.workspace() as workspace,
        workspace.cache.scratch() as scratch,
        Box(workspace.sandbox, command.readable, scratch) as box,
    ):

        def ours() -> None:
            assert all(box.run(command, _BUDGET)[0].clean for _ in range(runs))

        def theirs() -> None:
            subprocess.run([spawn, str(runs), program], stdin=subprocess.DEVNULL, check=True)

        first, second = timed(ours, theirs, rounds=9)
    yield ratio("runner per case / posix_spawn and wait4", first / runs, second / runs, 1.3)


def thousand_cases(site: Site) -> Iterator[Row]:
    folder, program = site.raw_problem("thousand", counting_cases(1000)), site.native("count")
    copy = shutil.copytree(folder, site.folder / "oj")
    for answer in copy.glob("*.ans"):
        answer.rename(answer.with_suffix(".out"))
    ours, loop, peer = timed(
        lambda: site.judge("submit", "thousand", HERE / "count.c", "--bank", site.bank),
        lambda: site.run(sys.executable, "-c", _BARE_LOOP, program, folder),
        lambda: site.run(BIN / "oj", "test", "-c", program, "-d", copy),
        rounds=5,
    )
    yield ratio("submit of 1,000 cases / a subprocess.run loop", ours, loop, 1.0)
    yield ratio("submit of 1,000 cases / oj test", ours, peer, 0.25)


def comparison(site: Site) -> Iterator[Row]:
    answer, output = site.folder / "answer", site.folder / "output"
    peaks = []
    for count in (500_000, 5_000_000):
        words = [b"%09d" % (n * 2_654_435_761 % 10**9) for n in range(count)]
        answer.write_bytes(b" ".join(words))
        output.write_bytes(b" \r\n".join(words))
        peaks.append(site.peak_mib(sys.executable, "-c", _COMPARE))

    def ours() -> None:
        with answer.open() as first, output.open() as second:
            assert equal(first.fileno(), second.fileno(), "*", 0)

    # wc is at its quickest in the C locale.
    first, second = timed(ours, lambda: site.run("wc", "-w", answer, output, LC_ALL="C"), rounds=7)
    yield ratio("comparing 50 MB / wc -w on both files", first, second, 1.5)
    yield Row("  its memory at 50 MB / at 5 MB", peaks[1] / peaks[0], 1.1, f"{peaks[1]:.1f} MiB")


def stopping(site: Site) -> Iterator[Row]:
    command = Command(("/bin/sh", "-c", "while :; do :; done"))
    with (
        site.workspace() as workspace,
        workspace.cache.scratch() as scratch,
        Box(workspace.sandbox, (), scratch) as box,
    ):
        late = [box.run(command, _BUDGET)[0].cpu_us / 1000 - _BUDGET.cpu_ms for _ in range(10)]
    yield Row("ms of CPU past the limit, worst of 10", max(late), 20, "")


def cancelling(site: Site) -> Iterator[Row]:
    """From Task.cancel() until this process has no child left. A runner outlives its program."""
    service = Service(read_settings(site.environment))
    with site.workspace() as workspace:
        problem = workspace.catalog.find("n-queens")
    texts = {
        "a program that loops": ("loop.py", "input()\nwhile True: pass"),
        "the compiler": ("slow.cpp", '#include <regex>\nint main() { std::regex r("a"); }'),
    }
    for what, (name, text) in texts.items():
        request = Request(problem=problem, source=source_from(name, text, []), mode="submit")
        with site.workspace() as workspace:
            fetch_cases(workspace, problem)
        waits = []
        for _ in range(10):
            with service.judge(request) as task:
                time.sleep(0.6)
                assert _has_children()
                waits.append(seconds(partial(_cancel_and_wait, task)))
        yield Row(f"seconds to cancel {what}, worst of 10", max(waits), 0.2, "")


def _cancel_and_wait(task: Task[Judgement]) -> None:
    task.cancel()
    while _has_children():
        time.sleep(0.001)


def _has_children() -> bool:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True
