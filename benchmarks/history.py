"""Listing with 100,000 submissions in the history, against listing with 100."""

import re
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.harness import BIN, Row, Site, ratio, seconds
from judge.model.report import Report
from judge.practice.events import DAY
from judge.practice.history import History

# The share of the submissions that one problem has, and the share that were accepted.
_SHAPES = {
    "spread, mostly AC": (0, 0.9),
    "spread, mostly WA": (0, 0.1),
    "one problem, mostly AC": (0.99, 0.9),
    "one problem, all WA": (0.99, 0),
}
_SPAN = 5 * 365 * DAY


def long_history(site: Site) -> Iterator[Row]:
    """Each use follows a new submission, as it does in practice."""
    with site.workspace() as workspace:
        slugs = [entry.slug for entry in workspace.catalog.entries]
    for number, (shape, shares) in enumerate(_SHAPES.items()):
        homes = [site.folder / f"history-{number}-{count}" for count in (100_000, 100)]
        for home, count in zip(homes, (100_000, 100), strict=True):
            _fill(home, count, slugs, *shares)
        first = [seconds(_command(site, "next", home)) for home in homes]
        yield ratio(f"the first next after a bulk insert: {shape}", first[0], first[1], None)
        with ExitStack() as stack:
            uses = {name: [_command(site, name, h) for h in homes] for name in ("list", "next")}
            uses["page's list"] = [stack.enter_context(_page(site, home)) for home in homes]
            for name, actions in uses.items():
                rounds = [
                    [_after_submission(h, slugs[0], a) for h, a in zip(homes, actions, strict=True)]
                    for _ in range(9)
                ]
                long, short = map(median, zip(*rounds, strict=True))
                yield ratio(f"{name}, 100,000 / 100: {shape}", long, short, 2)


def _after_submission(home: Path, slug: str, action: Callable[[], object]) -> float:
    _submit(home, slug)
    return seconds(action)


def _submit(home: Path, slug: str) -> None:
    report = Report(problem=slug, language="cpp", style="function", isolation="full", verdict="WA")
    History(home).add("", report, time.time())


def _fill(home: Path, count: int, slugs: Sequence[str], on_one: float, accepted: float) -> None:
    _submit(home, slugs[0])
    random, start = Random(1), time.time() - _SPAN
    rows = (
        (
            start + _SPAN * step / count,
            slugs[0] if random.random() < on_one else random.choice(slugs),
            "AC" if random.random() < accepted else "WA",
        )
        for step in range(count - 1)
    )
    with closing(sqlite3.connect(History(home).path)) as database, database:
        database.executemany(
            "INSERT INTO submissions VALUES (NULL, ?, ?, 'cpp', ?, 0, 0, 0, zeroblob(1000), '', 0)",
            rows,
        )
        database.execute(
            "INSERT INTO reveals SELECT NULL, at, problem, 'hint', 1 FROM submissions "
            "WHERE id % 10 = 0"
        )


def _command(site: Site, name: str, home: Path) -> Callable[[], object]:
    return partial(site.judge, name, JUDGE_HOME=str(home))


@contextmanager
def _page(site: Site, home: Path) -> Iterator[Callable[[], object]]:
    command = [str(BIN / "judge"), "serve", "--port", "0", "--no-browser"]
    environment = site.environment | {"JUDGE_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            link = re.search(r":(\d+)/#token=(\S+)", server.stdout.readline().decode())
            assert link
            yield partial(_fetch_list, int(link[1]), link[2])
        finally:
            server.terminate()


def _fetch_list(port: int, token: str) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/ui/", headers={"Authorization": f"Bearer {token}"})
        response = connection.getresponse()
        if b"n-queens" not in response.read():
            raise SystemExit(f"the page's list failed with status {response.status}")
