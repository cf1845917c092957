"""How often `judge growth` is right, on solutions whose first line states their cost."""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.harness import BIN, HERE, Row, Site
from judge.model.growth import EXPONENTIAL
from judge.model.order import Order, parse_order

SOLUTIONS = sorted((HERE / "fixtures" / "growth").glob("*/*"))
# It works through memory in bursts, as a build does, and ends when its parent has gone.
_NEIGHBOUR = """
import os, random, time
parent = os.getppid()
while os.getppid() == parent:
    sorted(random.random() for _ in range(random.randrange(400_000)))
    time.sleep(random.random() / 20)
"""


def idle(site: Site) -> Iterator[Row]:
    yield from _rows(site, "idle")


def loaded(site: Site) -> Iterator[Row]:
    """With two busy neighbours for each core."""
    with site.workspace() as workspace, ExitStack() as stack:
        for _ in range(2 * workspace.settings.workers):
            neighbour = stack.enter_context(subprocess.Popen([sys.executable, "-c", _NEIGHBOUR]))
            stack.callback(neighbour.kill)
        yield from _rows(site, "under load")


def _rows(site: Site, state: str) -> Iterator[Row]:
    tally, seconds = Counter[str](), []
    for path in SOLUTIONS:
        start = time.perf_counter()
        command = BIN / "judge", "growth", path.parent.name, path, "--json"
        report = json.loads(
            subprocess.run(command, env=site.environment, capture_output=True).stdout
        )
        seconds.append(time.perf_counter() - start)
        faults = faults_in(report["time"], report["meets_target"], report["target"], cost_of(path))
        tally.update([*faults, *["any"] * bool(faults)])
        if faults:
            print(f"  {path.parent.name}/{path.name}: {report['time']}, {faults}", file=sys.stderr)
        if "false miss" in faults:
            print("   ", {each["size"]: each["ms"] for each in report["points"]}, file=sys.stderr)
    count, rare = len(SOLUTIONS), {"false miss": 0, "false pass": None, "undecided": None}
    yield Row(f"growth {state}: not wholly right", tally["any"] / count, 0.1, f"of {count}")
    yield Row(f"growth {state}: another class", tally["class"] / count, 0.1, str(tally["class"]))
    yield from (Row(f"growth {state}: {name}", tally[name], rare[name], "") for name in rare)
    yield Row(f"growth {state}: seconds", median(seconds), 10, f"at most {max(seconds):.1f}")


def cost_of(path: Path) -> str:
    stated = re.search(r"Cost: ([^.]+)\.", path.read_text(encoding="utf-8"))
    assert stated, path
    return stated[1]


def faults_in(found: str, meets: bool | None, target: str, cost: str) -> list[str]:
    """A range across degrees is not the right class. Times show no logarithm beside n^2."""
    wanted = parse_order(target)
    order = Order(base=2) if cost == EXPONENTIAL else parse_order(cost)
    is_same = not {cost, cost.replace("^2 log n", "^2")}.isdisjoint(found.split(" or "))
    truth = order <= wanted or not wanted.is_polynomial
    verdicts = {None: "undecided", True: "false pass", False: "false miss"}
    return ["class"] * (not is_same) + [verdicts[meets]] * (meets is not truth)
