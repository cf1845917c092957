"""`judge host` as a process, with a small class and a small set."""

import csv
import json
import re
import subprocess

from classes import RIGHT, course
from serving import Server
from support import JUDGE, eventually, write

ROSTER = "id,student\n" + "".join(f"{key},Student {key.upper()}\n" for key in "abcd")
ENDLESS = RIGHT.replace("return sum(nums)", "while True: pass")


def exam_set(bank, folder, top="", exam="", scoring="all"):
    """The two problems of `course`, in Python only. The second call only changes the set."""
    if not (folder / "set.toml").exists():
        course(bank, folder)
        write(folder / "class.csv", ROSTER)
    problems = (
        f'[[problems]]\nslug = "{slug}"\npoints = {points}\nlanguages = ["python"]\n'
        f'scoring = "{scoring}"\n'
        for slug, points in (("add-up", 10), ("largest", 2.5))
    )
    head = f'format = 1\ntitle = "Week 3"\n{top}\n[exam]\n{exam}\n'
    (folder / "set.toml").write_text(head + "".join(problems))


def with_limit(bank, time_ms):
    path = bank.root / "problems/add-up/problem.toml"
    write(
        path,
        path.read_text().replace("time_ms = 300", f"time_ms = {time_ms}, time_allowance = false"),
    )


class Host(Server):
    """Calling it makes a request as the instructor."""

    def __init__(self, environment, folder, output="exam", prefix=()):
        super().__init__(environment)
        self.folder, self.output, self.prefix = folder, folder / output, prefix
        self.log, self.process = folder / "host.log", None

    def start(self, *options):
        given = ["set.toml", "--roster", "class.csv", "-o", self.output, *options]
        command = [*self.prefix, *JUDGE, "host", *given, "--port", str(self.port)]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.folder, stdout=log, stderr=log
            )
        eventually(lambda: "Ctrl-C" in self.said or self.process.poll() is not None)
        assert self.process.poll() is None, self.said
        self.token = re.search(r"#token=(\S+)", self.said)[1]
        self.port = self.port or int(re.search(r"127.0.0.1:(\d+)", self.said)[1])
        self.address = f"http://127.0.0.1:{self.port}"
        self.read_codes()
        return self

    def read_codes(self):
        table = self("/ui/instructor/files/codes.csv").text.removeprefix("\ufeff")
        self.codes = {row["id"]: row["code"] for row in csv.DictReader(table.splitlines())}

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    @property
    def said(self):
        return self.log.read_text()

    def ask(self, who, path, body=None, **headers):
        return self(path, body, **{"Authorization": f"Bearer {self.codes[who]}", **headers})

    def send(self, who, source=RIGHT, problem="add-up", **headers):
        body = {"problem": problem, "language": "python", "source": source}
        return self.ask(who, "/api/submit", body, **headers)

    def submit(self, who, source=RIGHT, problem="add-up", **headers):
        answer = self.send(who, source, problem, **headers)
        assert answer.status == 202, answer.text
        return answer.json["id"]

    def state(self, who, number):
        return self.ask(who, f"/api/submissions/{number}").json

    def verdict(self, who, number):
        return eventually(lambda: self.state(who, number)["verdict"])

    def judged(self, who, source=RIGHT, problem="add-up"):
        return self.verdict(who, self.submit(who, source, problem))

    def _send_run(self, who, source, **more):
        body = {"problem": "add-up", "language": "python", "source": source, **more}
        return self.ask(who, "/ui/run", body)

    def start_run(self, who, source, **more):
        """Its name."""
        return json.loads(self._send_run(who, source, **more).text.splitlines()[0])["run"]

    def run(self, who, source=RIGHT, **more):
        """The markup of its result, or the refusal."""
        answer = self._send_run(who, source, **more)

        def result():
            nonlocal answer
            last = json.loads(answer.text.splitlines()[-1])
            if "later" in last:
                answer = self.ask(who, last["later"]["address"])
            return last.get("html") or last.get("error")

        return eventually(result)

    def act(self, path, **fields):
        answer = self(f"/ui/instructor/{path}", fields)
        assert answer.status == 200, answer.text
        return answer.text

    def settle(self):
        """Waits until nothing is in the queue, or waits to be run alone."""

        def is_settled():
            banner = self("/ui/instructor/banner").json["html"]
            return "In the queue: 0." in banner and "alone" not in banner

        eventually(is_settled)
