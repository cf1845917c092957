"""Writes the grades, the pages and the sources, one student at a time."""

import csv
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import msgspec

from judge.cases.case import Case
from judge.classroom.adjusting import adjusted
from judge.classroom.doubts import Doubt
from judge.classroom.grades import ClassSummary, StudentGrade, grade_of
from judge.classroom.grading import Grading
from judge.classroom.matching import Handin, Unjudged
from judge.classroom.policy import Arrangement
from judge.classroom.roster import Roster, Student
from judge.classroom.sheet import as_text
from judge.languages.registry import language_named
from judge.messages.message import message
from judge.model.display import number, printable
from judge.model.report import PROBE, SWEEP, Progress
from judge.pages.render import write_page
from judge.values.notation import show_input
from judge.values.text import read_input


def write_outputs(
    grading: Grading,
    roster: Roster,
    arrangements: Mapping[str, Arrangement],
    folder: Path,
    summary: ClassSummary,
) -> None:
    """Adds each student to `summary`."""
    work, step, taken = grading.work, message("classroom.progress.writing"), set[str]()
    write = partial(write_page, folder, grading.words.locale, work=work)
    strays = [Unjudged(name, grading.words("classroom.stray")) for name in roster.strays]
    summary.doubts = [Doubt(printable(grading.words.say(each.reason))) for each in roster.doubts]
    head = {
        "format": 1,
        "title": work.title,
        "salted": bool(work.salt),
        "problems": [{"slug": each.slug, "points": each.points} for each in work.exercises],
        "unjudged": strays,
        "doubts": summary.doubts,
    }
    # Excel takes a file for UTF-8 only if it has a byte-order mark.
    with (
        (folder / "grades.csv").open("w", encoding="utf-8-sig", newline="") as table,
        (folder / "grades.json").open("wb") as record,
    ):
        rows = csv.writer(table)
        rows.writerow(["student", "id", *(each.slug for each in work.exercises), "total"])
        record.write(msgspec.json.encode(head)[:-1] + b',"students":[')
        for done, student in enumerate(roster.students):
            grading.workspace.notify(Progress(step, done, len(roster.students)))
            name, handin = _file_name(student, taken), grading.handin(student)
            graded = grade_of(grading, student, handin, f"students/{name}.html")
            own = arrangements.get(student.id, Arrangement(student.id))
            graded = adjusted(work, grading.words, graded, handin, own)
            summary.add(graded, grading.words)
            rows.writerow(_row(graded))
            record.write((b",\n" if done else b"\n") + msgspec.json.encode(graded))
            write(graded.page, "grade_student", graded=graded, answers=handin.answers)
            _lay_out(folder / "sources", name, student, handin)
        record.write(b"\n]}\n")
    if names := summary.marked_down:
        summary.warnings.append(message("follow_up.marked_down", names=names))
    facts = {"summary": summary, "strays": strays, "input_of": partial(_input_of, grading)}
    write("index.html", "grade_class", students=partial(_read_back, folder), **facts)


def _row(graded: StudentGrade) -> list[str]:
    earned = (grade.points for grade in graded.problems.values())
    points = ["JE" if each is None else number(each) for each in earned]
    total = "" if graded.total is None or graded.doubts else number(graded.total)
    return [as_text(graded.student), as_text(graded.id), *points, total]


def _read_back(folder: Path) -> Iterator[StudentGrade]:
    with (folder / "grades.json").open("rb") as lines:
        for line in lines:
            if line.startswith(b'{"student":'):
                yield msgspec.json.decode(line.rstrip(b",\n"), type=StudentGrade)


def _file_name(student: Student, taken: set[str]) -> str:
    """Unique even where letter case does not count."""
    words = student.name if student.id == student.name else f"{student.name[:30]} {student.id}"
    name = plain = re.sub(r"\W+", "-", words).strip("-")[:60] or "student"
    count = 1
    while name.casefold() in taken:
        count += 1
        name = f"{plain}-{count}"
    taken.add(name.casefold())
    return name


def _lay_out(root: Path, name: str, student: Student, handin: Handin) -> None:
    """Dolos and JPlag compare one language at a time, and want a folder for each student."""
    for slug, answer in handin.answers.items():
        language = language_named(answer.file.language)
        folder, file = root / slug / language.name, f"{name}/{slug}{language.extensions[0]}"
        (folder / name).mkdir(parents=True)
        texts = answer.file.text, *(text for _, text in answer.file.others)
        (folder / file).write_text("\n".join(texts), encoding="utf-8")
        with (folder / "info.csv").open("a", encoding="utf-8", newline="") as index:
            header = [] if index.tell() else [["filename", "full_name"]]
            csv.writer(index).writerows([*header, [file, as_text(student.name)]])


def _input_of(grading: Grading, slug: str, name: str) -> str:
    if name in (SWEEP, PROBE):
        return grading.words("classroom.inputs_differ")
    problem = grading.packed[slug]
    text = Case(name, problem.testdata).input.read_bytes()
    if problem.signature is None:
        return text[:200].decode(errors="backslashreplace")
    return show_input(problem.signature, read_input(problem.signature, text))
