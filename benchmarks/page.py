"""Submit in the page, against the command."""

import json
import re
import subprocess
from collections.abc import Iterator
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

from benchmarks.compiling import edited, submit_edited
from benchmarks.harness import BIN, QUEENS, Row, Site, ratio, timed


def submit_in_page(site: Site) -> Iterator[Row]:
    """From the page's request to the last byte of the markup that it is sent."""
    command = [str(BIN / "judge"), "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, env=site.environment, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            link = re.search(r":(\d+)/#token=(\S+)", server.stdout.readline().decode())
            assert link
            for language, name in (("cpp", "reference.cpp"), ("python", "plain.py")):
                ours, theirs = timed(
                    partial(_submit, int(link[1]), link[2], QUEENS / name, language),
                    partial(submit_edited, site, QUEENS / name, language),
                    rounds=11,
                )
                yield ratio(f"submit in the page / judge submit, in {language}", ours, theirs, 1)
        finally:
            server.terminate()


def _submit(port: int, token: str, solution: Path, language: str) -> None:
    source = edited(solution.read_text(), language)
    body = json.dumps({"problem": "n-queens", "language": language, "source": source})
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("POST", "/ui/submit", body, {"Authorization": f"Bearer {token}"})
    last = connection.getresponse().read().splitlines()[-1]
    connection.close()
    if json.loads(last).get("verdict") != "AC":
        raise SystemExit(f"the page did not accept {solution.name}: {last!r}")
