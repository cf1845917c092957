"""Hosting an exam: its last ten minutes in real time, and the memory for a larger class."""

import json
import os
import random
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from benchmarks.compiling import edited
from benchmarks.exam_client import Answer, Server
from benchmarks.harness import HERE, Row, Site, ratio, seconds

_SLUGS = "n-queens", "chessboard-cover", "keypad-combinations", "river-crossing"
_ENDINGS = {"cpp": "cpp", "python": "py", "java": "java"}
_CLASS, _SECONDS, _RUSH = 200, 600, 60
# The mean of the seconds from one to the next, for each student.
_EVERY = {"submit": 600, "run": 240, "page": 120, "draft": 15, "banner": 10}
_ENDLESS = "while True:\n    pass\n"


def exam_time(site: Site) -> Iterator[Row]:
    server = Server(site, "exam", _CLASS)
    _write_set(site)
    with server.running():
        hall = _Hall(server)
        idle = [took for _, took in hall.idle_pages()]
        hall.sit()
        server.settle()
        settling = time.time() - hall.end
    pages = [took for _, took in hall.pages]
    rushed = [took for began, took in hall.pages if began > hall.end - _RUSH]
    yield ratio("a page's reply in the exam / idle, 95th percentile", _p95(pages), _p95(idle), 5)
    yield ratio("the same in the last minute", _p95(rushed), _p95(idle), 5)
    yield _lost(server, hall)
    yield _unequal_points(site, server, hall)
    for (verb, is_rushed), waits in sorted(hall.waits.items()):
        what = f"seconds for a {verb}'s verdict{' in the last minute' * is_rushed}: median"
        detail = f"95th percentile {_p95(waits):.1f}, worst {max(waits):.1f}, of {len(waits)}"
        yield Row(what, median(waits), None, detail)
    yield Row("seconds from the kill until it answers again", hall.down, None, "")
    yield Row("seconds from the end until all points are final", settling, None, "")
    detail = f"{_CLASS / hall.busy_cores:.0f} students would fill a core"
    yield Row("cores in use before the kill", hall.busy_cores, None, detail)


def exam_memory(site: Site) -> Iterator[Row]:
    """Each student opens a problem, saves a draft and submits, and all is judged."""

    def peak(name: str, size: int) -> float:
        server = Server(site, name, size)

        def work(student: int) -> None:
            code, answer = server.codes[student], _answer(random.Random(student), "python", 0)
            server.open_problem(code, answer.problem)
            server.ask(code, "/ui/draft", answer._asdict())
            assert server.sent(code, "submit", answer, "only")
            assert server.ask(code, "/ui/scoreboard")[0] == 200
            if student % 20 == 19:
                assert server.ask(server.instructor, "/ui/instructor")[0] == 200

        with server.running(), ThreadPoolExecutor(8) as threads:
            list(threads.map(work, range(size)))
            server.settle()
            return server.peak_mib

    _write_set(site)
    # Making the cases would raise the first peak.
    peak("warm", 1)
    smaller, larger = peak("small", _CLASS), peak("large", 10 * _CLASS)
    detail = f"{larger:.1f} MiB against {smaller:.1f} MiB"
    yield Row("the server's memory with 2,000 students / with 200", larger / smaller, 1.5, detail)


class _Hall:
    """The class, and what it has seen."""

    def __init__(self, server: Server) -> None:
        self._server, self._dice = server, random.Random(1)
        self._languages = self._dice.choices([*_ENDINGS], (6, 3, 1), k=_CLASS)
        self.pages: list[tuple[float, float]] = []
        # By the verb, and by whether it was in the last minute.
        self.waits: dict[tuple[str, bool], list[float]] = {}
        # By the submission's id.
        self.acknowledged: dict[int, tuple[int, Answer]] = {}
        self.end = self.down = self.busy_cores = self._used = 0.0

    def idle_pages(self) -> Iterator[tuple[float, float]]:
        """One student at a time. The first round gives each their drafts, and is not counted."""
        for student, code in enumerate(self._server.codes):
            self._server.open_problem(code, _SLUGS[student % 4])
            self._draft(student, _answer(self._dice, self._languages[student]))
        for code in self._server.codes:
            time.sleep(0.1)
            yield from self._server.open_problem(code, self._dice.choice(_SLUGS))

    def sit(self) -> None:
        events = sorted(self._events(), key=lambda each: each[0])
        start, self._used = time.time(), _others_cpu_seconds()
        self.end = start + _SECONDS
        with ThreadPoolExecutor(1000) as threads:
            futures = []
            for at, act in events:
                time.sleep(max(0, start + at - time.time()))
                futures.append(threads.submit(act))
        for each in futures:
            each.result()

    def _events(self) -> Iterator[tuple[float, Callable[[], object]]]:
        server, dice = self._server, self._dice
        yield _SECONDS / 2, self._kill
        for second in range(0, _SECONDS, 3):
            for path in ("/ui/instructor", "/ui/instructor/banner"):
                yield second, partial(server.ask, server.instructor, path)
        for student, code in enumerate(server.codes):
            times = [(_SECONDS - dice.uniform(0, _RUSH), "submit")]
            for verb, mean in _EVERY.items():
                at = 0.0
                while (at := at + dice.expovariate(1 / mean)) < _SECONDS:
                    times.append((at, verb))
            for at, verb in times:
                answer = _answer(dice, self._languages[student])
                acts: dict[str, Callable[[], object]] = {
                    "page": partial(self._page, code, answer.problem),
                    "draft": partial(self._draft, student, answer),
                    "banner": partial(server.ask, code, "/ui/banner"),
                }
                yield at, acts.get(verb) or partial(self._judged, student, verb, answer, str(at))

    def _page(self, code: str, slug: str) -> None:
        self.pages += self._server.open_problem(code, slug)

    def _draft(self, student: int, answer: Answer) -> None:
        self._server.ask(self._server.codes[student], "/ui/draft", answer._asdict())

    def _judged(self, student: int, verb: str, answer: Answer, key: str) -> None:
        code, began = self._server.codes[student], time.time()
        if not (lines := self._server.sent(code, verb, answer, key)):
            raise RuntimeError(f"a {verb} was refused")
        if verb == "submit":
            self.acknowledged[lines[0]["run"]] = student, answer
        if self._server.verdict(code, lines):
            kind = verb, began > self.end - _RUSH
            self.waits.setdefault(kind, []).append(time.time() - began)

    def _kill(self) -> None:
        self.busy_cores = (_others_cpu_seconds() - self._used) / (_SECONDS / 2)
        self._server.kill()
        self.down = seconds(self._server.start)


def _answer(dice: random.Random, language: str, faulty: float = 0.5) -> Answer:
    """A right one or, as often as `faulty` says, one of the bank's faulty ones or a worse slip."""
    slug, ending, draw = dice.choice(_SLUGS), _ENDINGS[language], dice.random()
    folder = HERE.parent / "solutions" / slug
    right = folder / ("reference.cpp" if language == "cpp" else f"plain.{ending}")
    wrong = sorted(folder.glob(f"[wtr][ale]*_*.{ending}")) or [right]
    text = (dice.choice(wrong) if draw < faulty else right).read_text()
    if draw < faulty / 10:
        text += _ENDLESS if language == "python" else "}"
    return Answer(slug, language, edited(text, language))


def _write_set(site: Site) -> None:
    head = 'format = 1\ntitle = "Exam"\nsalt = "a placeholder"\n'
    head += 'exam = { counts = "last", scoreboard = "open" }\n'
    problems = (
        f'[[problems]]\nslug = "{slug}"\npoints = 10\nlanguages = {[*_ENDINGS]}\n'
        f'scoring = "{"cases" if place % 2 else "all"}"\n'
        for place, slug in enumerate(_SLUGS)
    )
    (site.folder / "exam.toml").write_text(head + "".join(problems))


def _lost(server: Server, hall: _Hall) -> Row:
    with closing(sqlite3.connect(server.folder / ".exam" / "exam.db")) as database:
        rows = database.execute("SELECT id FROM submissions WHERE verdict != 'JE'")
        judged = {number for (number,) in rows}
    faults = len(judged ^ hall.acknowledged.keys())
    return Row("submissions lost or counted twice", faults, 0, f"of {len(hall.acknowledged)}")


def _unequal_points(site: Site, server: Server, hall: _Hall) -> Row:
    """Against a plain grading of each student's last files."""
    last = {(who, one.problem): one for _, (who, one) in sorted(hall.acknowledged.items())}
    for (student, slug), answer in last.items():
        path = site.folder / "files" / str(student) / f"{slug}.{_ENDINGS[answer.language]}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(answer.source)

    def points(handed_in: Path) -> list[float]:
        site.judge("grade", "exam.toml", handed_in, "-o", f"{handed_in}-out")
        students = json.loads(Path(f"{handed_in}-out", "grades.json").read_text())["students"]
        by_id = {int(each["id"]): each["problems"] for each in students}
        return [by_id[student][slug]["points"] for student, slug in last]

    pairs = list(zip(points(server.folder), points(site.folder / "files"), strict=True))
    detail = f"of {len(pairs)}, of which {sum(ours == 10 for ours, _ in pairs)} are full"
    return Row("marks that differ from judge grade's", sum(a != b for a, b in pairs), 0, detail)


def _p95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def _others_cpu_seconds() -> float:
    """Of the whole machine, but for this process, which plays the class."""
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    return (user + nice + system) / os.sysconf("SC_CLK_TCK") - time.process_time()
