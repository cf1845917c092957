"""An exam's server, and the requests that a student's page makes to it."""

import csv
import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.harness import BIN, Site


class Answer(NamedTuple):
    problem: str
    language: str
    source: str


class Server:
    def __init__(self, site: Site, name: str, size: int) -> None:
        self._site, self._port, self.folder = site, 0, site.folder / name
        rows = "".join(f"{n},Student {n}\n" for n in range(size))
        (site.folder / "class.csv").write_text(f"id,student\n{rows}")

    def start(self) -> None:
        given = f"host exam.toml --roster class.csv -o {self.folder.name} --port {self._port}"
        self._process = subprocess.Popen(
            [BIN / "judge", *given.split()],
            cwd=self._site.folder,
            env=self._site.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self._process.stdout
        found = (re.search(r":(\d+)/instructor#token=(\S+)", line) for line in self._process.stdout)
        link = next(filter(None, found))
        self._port, self.instructor = int(link[1]), link[2]
        with (self.folder / "codes.csv").open() as table:
            self.codes = [row["code"] for row in csv.DictReader(table)]

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    @contextmanager
    def running(self) -> Iterator[None]:
        self.start()
        try:
            yield
        finally:
            self.kill()

    @property
    def peak_mib(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def ask(self, key: str, path: str, body: object = None, **headers: str) -> tuple[int, str]:
        """The status is 0 if the server is down."""
        data = None if body is None else json.dumps(body).encode()
        headers["Authorization"] = f"Bearer {key}"
        try:
            with closing(HTTPConnection("127.0.0.1", self._port, timeout=600)) as connection:
                connection.request("GET" if data is None else "POST", path, data, headers)
                response = connection.getresponse()
                return response.status, response.read().decode()
        except (OSError, HTTPException):
            return 0, ""

    def open_problem(self, code: str, slug: str) -> list[tuple[float, float]]:
        """When each request of that page began, and its seconds. One that failed is left out."""
        view, timings = f"/ui/problems/{slug}", []
        for path, body in (
            (view[3:], None),
            (view, None),
            ("/ui/banner", None),
            (f"{view}/code", {}),
        ):
            began, start = time.time(), time.perf_counter()
            status = self.ask(code, path, body)[0]
            if status not in (0, 200):
                raise RuntimeError(f"{path} gave {status}")
            timings += [(began, time.perf_counter() - start)] * bool(status)
        return timings

    def sent(self, code: str, verb: str, answer: Answer, key: str) -> list[Any] | None:
        """The lines of the reply, or None for a refusal. It tries until the server is up."""
        headers, body = {"Idempotency-Key": key}, answer._asdict()
        while not (reply := self.ask(code, f"/ui/{verb}", body, **headers))[0]:
            time.sleep(1)
        return [*map(json.loads, reply[1].splitlines())] if reply[0] == 200 else None

    def verdict(self, code: str, lines: list[Any]) -> str | None:
        """It asks as often as the page does. None for a Run that was lost or replaced."""
        last = lines[-1]
        while later := last.get("later"):
            time.sleep(later["ms"] / 1000)
            status, text = self.ask(code, later["address"])
            last = json.loads(text.splitlines()[-1]) if status else last
        verdict: str | None = last.get("verdict")
        return verdict

    def settle(self) -> None:
        """Waits until every result is final."""
        while True:
            banner = self.ask(self.instructor, "/ui/instructor/banner")[1]
            if "In the queue: 0." in banner and "alone" not in banner:
                return
            time.sleep(1)
