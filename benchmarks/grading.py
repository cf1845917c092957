"""Grading a class."""

import json
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import BIN, HERE, Row, Site, ratio, seconds
from judge.cases.suite import fetch_cases

_SLUGS = "n-queens", "chessboard-cover", "keypad-combinations", "river-crossing"
_CLASS, _SAMPLE = 300, 10
_STRAY_TOKEN = '#include <cstdio>\nstruct Stray { ~Stray() { std::puts("0"); } } stray;\n'


def class_time(site: Site) -> Iterator[Row]:
    """The starter includes the whole library. With few headers, a plain compile is far quicker."""
    ours, theirs = _race(site, _CLASS, "#include <bits/stdc++.h>\n")
    yield ratio("grading 300 students × 4 problems / a serial g++ loop", ours, theirs, 0.3)
    ours, theirs = _race(site, _CLASS // 10, "")
    yield ratio("the same for 30 students who include two or three headers", ours, theirs, None)


def _race(site: Site, size: int, heading: str) -> tuple[float, float]:
    def distinct(student: int, slug: str) -> str:
        wrong = (student + _SLUGS.index(slug)) % 10 == 0
        return f"{heading}{_program(slug)}int student = {student};\n{_STRAY_TOKEN * wrong}"

    folder = _hand_in(site, f"distinct-{size}", size, distinct)
    with site.workspace() as workspace:
        inputs = {
            slug: [case.input for case in fetch_cases(workspace, workspace.catalog.find(slug))]
            for slug in _SLUGS
        }

        def plain_loop(first: int) -> float:
            """Seconds for some of the students."""
            sample = sorted(folder.iterdir())[first : first + _SAMPLE // 2]
            return sum(seconds(partial(_compile_and_run, site, each, inputs)) for each in sample)

        # Half before and half after, so that a drift in the machine's speed falls on both sides.
        theirs = plain_loop(0)
        ours = seconds(lambda: site.run(*_grade(folder)))
        theirs = (theirs + plain_loop(_SAMPLE // 2)) * size / _SAMPLE
    students = json.loads(Path(f"{folder}-out", "grades.json").read_text())["students"]
    earned = sum(each["total"] for each in students)
    if 10 * earned != 9 * size * len(_SLUGS):
        raise SystemExit(f"{earned} files were accepted, which is not nine tenths")
    return ours, theirs


def class_memory(site: Site) -> Iterator[Row]:
    """12,000 compiles would take hours. So three files are shared, and the fourth is refused."""

    def cheap(student: int, slug: str) -> str:
        return f"int student = {student};\n" if slug == _SLUGS[0] else _program(slug)

    # The compiler's peak would hide the judge's.
    site.run(*_grade(_hand_in(site, "warm", 1, cheap)))
    larger, smaller = (
        site.peak_mib(*_grade(_hand_in(site, f"class-{size}", size, cheap)))
        for size in (10 * _CLASS, _CLASS)
    )
    detail = f"{larger:.1f} MiB against {smaller:.1f} MiB"
    yield Row("memory of grading at ten times the class", larger / smaller, 1.25, detail)


def _program(slug: str) -> str:
    return (HERE.parent / "solutions" / slug / "program.cpp").read_text()


def _hand_in(site: Site, name: str, size: int, source: Callable[[int, str], str]) -> Path:
    entries = "".join(f'[[problems]]\nslug = "{slug}"\npoints = 1\n' for slug in _SLUGS)
    (site.folder / "set.toml").write_text(f'format = 1\ntitle = "Set"\n{entries}')
    for student in range(size):
        folder = site.folder / name / f"student-{student:04}"
        folder.mkdir(parents=True, exist_ok=True)
        for slug in _SLUGS:
            (folder / f"{slug}.cpp").write_text(source(student, slug))
    return site.folder / name


def _grade(folder: Path) -> tuple[str | Path, ...]:
    return BIN / "judge", "grade", "set.toml", folder, "-o", f"{folder}-out"


def _compile_and_run(site: Site, student: Path, inputs: dict[str, list[Path]]) -> None:
    for slug, paths in inputs.items():
        site.run("g++", "-O2", "-std=c++20", student / f"{slug}.cpp", "-o", "plain")
        for path in paths:
            with path.open("rb") as case:
                subprocess.run([site.folder / "plain"], stdin=case, capture_output=True, check=True)
