"""The set as it stood when it was last read. A change to its files has no effect until then."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from pathlib import Path

from markupsafe import Markup
from msgspec import Struct, structs

from judge.bank.documents import program_format
from judge.classroom.arranging import arranged
from judge.classroom.ledger import problem_fingerprint
from judge.classroom.pack import copy_reference, pack
from judge.classroom.problem_set import Exercise, ProblemSet, load_set
from judge.classroom.set_warnings import public_solution_warnings, scoring_warnings
from judge.exam.students import Student, roster_of
from judge.messages.message import Message, message
from judge.messages.wording import LOCALES, Locale
from judge.model.problem import Problem
from judge.pages.lessons import editorial_html
from judge.pages.markup import statement_html
from judge.service.typed_input import why_no_custom_case
from judge.workspace import Workspace

# The bank that Run uses, inside the other. It has no hidden case, so Run cannot show one.
SAMPLES = "samples"


class Statement(Struct, frozen=True):
    html: Markup
    # In Markdown. Empty if there is none to explain.
    program_format: str
    # Only if the set allows it.
    editorial: Markup | None


class Paper(Struct, frozen=True, dict=True):
    work: ProblemSet
    # It holds the packed problems.
    bank: Path
    # These two are by slug.
    bases: Mapping[str, str]
    statements: Mapping[str, Mapping[Locale, Statement]]
    warnings: list[Message]
    # By a student's id.
    extensions: Mapping[str, datetime] = {}
    # A warning for each student whom the set names and the class lacks.
    strangers: tuple[Message, ...] = ()

    @cached_property
    def exercises(self) -> Mapping[str, Exercise]:
        return {each.slug: each for each in self.work.exercises}

    def for_class(self, students: Iterable[Student]) -> "Paper":
        """Raises InputError if the set names a student ambiguously."""
        roster, found = arranged(self.work, roster_of(students), {})
        extensions = {key: each.due for key, each in found.items() if each.due}
        strangers = tuple(each.reason for each in roster.doubts)
        return structs.replace(self, extensions=extensions, strangers=strangers)

    def due_of(self, student: Student) -> float | None:
        due = self.extensions.get(student.id, self.work.due)
        return due.timestamp() if due else None


def gives_answers(work: ProblemSet, problem: Problem) -> bool:
    return "answers" in work.exam.allow and not why_no_custom_case(problem)


@contextmanager
def open_paper(workspace: Workspace, path: Path, salt: str | None) -> Iterator[Paper]:
    """Its bank lasts as long as the block."""
    work = load_set(path, workspace.catalog, salt, workspace.settings.locale)
    exercises = {each.slug: each for each in work.exercises}
    statements = {
        slug: {locale: _statement(workspace, work, each, locale) for locale in LOCALES}
        for slug, each in exercises.items()
    }
    with workspace.cache.scratch() as bank:
        with workspace.cache.storing():
            packed = {slug: _pack(workspace, work, each, bank) for slug, each in exercises.items()}
        bases = {slug: basis_of(each, packed[slug]) for slug, each in exercises.items()}
        workspace.cache.release()
        yield Paper(work, bank, bases, statements, _warnings(work, packed))


def basis_of(exercise: Exercise, packed: Problem) -> str:
    """Changes with all that can change a result, but not with the points that it is worth."""
    return f"{exercise.scoring} {problem_fingerprint(packed)[:32]}"


def _pack(workspace: Workspace, work: ProblemSet, exercise: Exercise, bank: Path) -> Problem:
    problem = exercise.problem
    for_runs = pack(workspace, problem, bank / SAMPLES, given="samples")
    if gives_answers(work, problem):
        copy_reference(problem, for_runs)
    return pack(workspace, problem, bank, work.salt, work.probes)


def _statement(
    workspace: Workspace, work: ProblemSet, exercise: Exercise, locale: Locale
) -> Statement:
    """Its topics are a hint, and its number leads to solutions."""
    bare = structs.replace(exercise.problem.manifest, tags=(), leetcode=None)
    problem = structs.replace(exercise.problem, manifest=bare)
    editorial = None
    if "editorials" in work.exam.allow and problem.has_editorial:
        editorial = editorial_html(exercise.problem, workspace.catalog, locale, served=False)
    html = statement_html(problem, locale, exercise.stakes)
    return Statement(html, program_format(problem, locale), editorial)


def _warnings(work: ProblemSet, packed: Mapping[str, Problem]) -> list[Message]:
    found = scoring_warnings(work, packed) + public_solution_warnings(work)
    return found + [message("exam.late_unused")] * bool(work.late)
