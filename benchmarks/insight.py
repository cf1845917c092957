"""What a follow-up rule adds to a submit, and how much memory a long trace takes."""

import re
import shutil
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import BIN, HERE, Row, Site, ratio, timed

_RULED = "search-in-rotated-sorted-array", "reverse-linked-list"
_NAIVE = {
    "a.py": "def climbStairs(n):\n return n if n < 3 else climbStairs(n - 1) + climbStairs(n - 2)",
    "a.cpp": """class Solution { public: int climbStairs(int n) {
        return n < 3 ? n : climbStairs(n - 1) + climbStairs(n - 2); } };""",
}


def follow_up_cost(site: Site) -> Iterator[Row]:
    """Of a submit that is already compiled, where it shows most."""
    for slug in _RULED:
        for part in "problems", "solutions", "testdata":
            shutil.copytree(HERE.parent / part / slug, site.bank / part / slug)
        manifest = site.bank / "problems" / slug / "problem.toml"
        text = re.sub("follow_ups = .*", "", manifest.read_text(encoding="utf-8"))
        manifest.write_text(text, encoding="utf-8")
        submit = partial(site.judge, "submit", slug, site.bank / f"solutions/{slug}/reference.cpp")
        ruled, free = timed(submit, partial(submit, "--bank", site.bank), rounds=15)
        yield ratio(f"submit with the rule of {slug} / without", ruled, free, 1.2)


def trace_memory(site: Site) -> Iterator[Row]:
    """The peak of the largest process, at 1,028,457 calls against 9."""
    for name, text in _NAIVE.items():
        (site.folder / name).write_text(text, encoding="utf-8")
        trace = partial(site.peak_mib, BIN / "judge", "trace", "climbing-stairs", name, "--input")
        # The first run compiles.
        _, few, many = map(trace, ("5", "5", "29"))
        yield Row(f"memory of a million traced calls in {name}", many / few, 2, f"{many:.0f} MiB")
