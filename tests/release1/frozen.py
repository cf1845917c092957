"""Drives the judge from outside, and compares what it gives with what release 1 gave."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

FIXTURES = Path(__file__).with_name("fixtures")
# Only a hang takes this long.
PATIENCE = 300
# What stands in a recording for prose, a measurement or a fact about the machine.
_WILDCARDS = {
    "<text>": lambda value: type(value) is str,
    "<texts>": lambda value: type(value) is list and all(type(each) is str for each in value),
    "<integer>": lambda value: type(value) is int,
    "<number>": lambda value: type(value) in (int, float),
    "<boolean>": lambda value: type(value) is bool,
}


def differences(then, now, place="$"):
    if place.endswith(".rerun") and then and "--bank" not in then:
        # The routes left this option out, so that their command did not find the problem.
        now = now.partition(" --bank ")[0]
    """Yields each way in which `now` breaks the promise of `then`. New keys break nothing."""
    if isinstance(then, str) and then in _WILDCARDS:
        if not _WILDCARDS[then](now):
            yield f"{place} was {then}, and is {now!r}"
    elif isinstance(then, dict) and "<among>" in then and isinstance(now, list):
        for item in then["<among>"]:
            if all(any(differences(item, each)) for each in now):
                yield f"{place} no longer holds {item!r}: {now!r}"
    elif isinstance(then, dict) and "<among>" not in then and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, (old, new) in enumerate(zip(then, now, strict=True)):
            yield from differences(old, new, f"{place}[{index}]")
    # A reader of 30.0 can read 30, but a reader of an integer may choke on 30.0 or on true.
    elif then != now or type(now) not in ((int, float) if type(then) is float else (type(then),)):
        yield f"{place} was {then!r}, and is {now!r}"


def assert_kept(then, now):
    found = list(differences(then, now))
    assert not found, "\n".join(found)


def expect(name, now):
    """Compares a JSON value with the recording of that name."""
    assert_kept(read_json(FIXTURES / "recorded" / f"{name}.json"), now)


def read_json(path):
    return json.loads(path.read_bytes())


def files_in(folder):
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def cases_in(folder):
    files = files_in(folder)
    return {name: files[name] for name in files if name.endswith((".in", ".ans"))}


class User:
    """Someone who works in a copy of the fixtures, and begins with no history."""

    def __init__(self, folder, cache):
        shutil.copytree(FIXTURES, folder, ignore=shutil.ignore_patterns("recorded"))
        self.folder = folder
        inherited = {
            name: text for name, text in os.environ.items() if not name.startswith("JUDGE_")
        }
        self.environment = inherited | {
            "JUDGE_CACHE": str(cache),
            "JUDGE_HOME": str(folder / "home"),
        }

    def take_up_history(self):
        (self.folder / "home").mkdir()
        shutil.copyfile(self.folder / "history.db", self.folder / "home/history.db")

    def run(self, *words, bank="bank", status=0, stdin="", module="judge", inside="."):
        """Returns the finished process, whose exit status must be `status`."""
        done = subprocess.run(
            [sys.executable, "-m", module, *words, *(["--bank", bank] if bank else [])],
            cwd=self.folder / inside,
            env=self.environment,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        said = f"{words} exited with {done.returncode}:\n{done.stdout}{done.stderr}"
        assert done.returncode == status, said
        return done

    def text(self, *words, **options):
        return self.run(*words, **options).stdout

    def json(self, *words, **options):
        return json.loads(self.text(*words, "--json", **options))

    @contextmanager
    def running(self, *words):
        """A command that goes on until it is stopped."""
        with subprocess.Popen(
            [sys.executable, "-m", "judge", *words, "--bank", "bank"],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            watchdog = threading.Timer(PATIENCE, process.kill)
            watchdog.start()
            try:
                yield process
            finally:
                process.terminate()
                process.wait()
                watchdog.cancel()

    @contextmanager
    def serving(self):
        with self.running("serve", "--port", "0", "--no-browser") as process:
            links = (
                re.search(r"http://127\.0\.0\.1:(\d+)/\S*#token=([\w-]+)", line)
                for line in process.stdout
            )
            link = next(filter(None, links), None)
            assert link, "`judge serve` printed no link"
            yield Site(self.folder, int(link[1]), link[2])


class Site:
    def __init__(self, folder, port, token):
        self._folder, self._port, self._token = folder, port, token

    def request(self, route, body=None, **headers):
        """Returns the status and the bytes of the answer. With a body, it is a POST."""
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        try:
            connection.request(
                "GET" if body is None else "POST",
                route,
                None if body is None else json.dumps(body),
                {"Authorization": f"Bearer {self._token}", **headers},
            )
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def json(self, route, body=None, status=200, **headers):
        given, answer = self.request(route, body, **headers)
        assert given == status, f"{route} gave {given}: {answer!r}"
        return json.loads(answer)

    def judged(self, action, problem, file, status=200, **more):
        """Sends a file of the fixtures to /api/run or /api/submit."""
        path = self._folder / file
        language = {".py": "python", ".cpp": "cpp"}[path.suffix]
        order = {"problem": problem, "language": language, "source": path.read_text("utf-8")}
        return self.json(f"/api/{action}", order | more, status)
