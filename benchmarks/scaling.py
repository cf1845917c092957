"""How time and memory grow with the cases, the output and the bank."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.cases import counting_cases
from benchmarks.harness import BIN, HERE, QUEENS, Row, Site, ratio, timed


def listing(site: Site) -> Iterator[Row]:
    ours, theirs = timed(
        lambda: site.judge("list", "--json"),
        lambda: site.run(sys.executable, "-c", "pass"),
        rounds=21,
    )
    yield ratio("judge list --json / python -c pass", ours, theirs, 8)


def growth(site: Site) -> Iterator[Row]:
    for count in (300, 3000):
        site.raw_problem(f"cases-{count}", counting_cases(count))
    for count in (500_000, 5_000_000):
        answer = b" ".join(b"%d" % (number + 1) for number in range(count))
        site.raw_problem(f"output-{count}", [(b"%d\n" % count, answer)])
    for what, small in (("cases", 300), ("output", 500_000)):
        commands = [
            (BIN / "judge", "submit", f"{what}-{count}", HERE / "count.c", "--bank", site.bank)
            for count in (10 * small, small)
        ]
        larger, smaller = timed(*(partial(site.run, *command) for command in commands), rounds=3)
        yield ratio(f"time at ten times the {what}", larger, smaller, 10)
        larger, smaller = (site.peak_mib(*command) for command in commands)
        yield Row(f"memory at ten times the {what}", larger / smaller, 10, f"{larger:.1f} MiB")

    crowded = site.folder / "crowded"
    for number in range(2000):
        shutil.copytree(
            HERE.parent / "problems" / "permutations", crowded / "problems" / f"p{number}"
        )
    submit = partial(site.judge, "submit", "n-queens", QUEENS / "reference.cpp")
    larger, smaller = timed(partial(submit, "--bank", crowded), submit, rounds=11)
    yield ratio("submit with 2,000 more problems in the bank / without", larger, smaller, 1.1)
