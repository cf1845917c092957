"""Builds what students get: pages, starter files and a bank. Or the same with solutions."""

import shutil
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from markupsafe import Markup

from judge.bank.documents import PICTURES, statement
from judge.bank.files import read_text
from judge.bank.solutions import solutions
from judge.cases.case import cases_in
from judge.cases.suite import fetch_cases
from judge.classroom.folders import claimed, staged
from judge.classroom.pack import pack, require_working
from judge.classroom.problem_set import Exercise, ProblemSet
from judge.classroom.set_warnings import exercise_warnings, public_solution_warnings
from judge.installation import is_shipped
from judge.languages.starters import starter_file
from judge.messages.message import Message, message
from judge.messages.wording import Locale, wording
from judge.model.problem import Problem
from judge.pages.lessons import editorial_html
from judge.pages.markup import highlighted, statement_html
from judge.pages.render import write_page
from judge.workspace import Workspace


def write_handout(
    workspace: Workspace, work: ProblemSet, folder: Path, with_solutions: bool
) -> list[Message]:
    """Returns warnings. The salt is never used here."""
    locale, problems = workspace.settings.locale, [each.problem for each in work.exercises]
    warnings = public_solution_warnings(work)
    with claimed(folder, ".handout") as own, staged(own, "solutions") as stage:
        (stage / "starters").mkdir()
        for starter in (each for exercise in work.exercises for each in exercise.starters):
            source, signature = starter.source, starter.problem.signature
            text = starter_file(source.language, signature, starter.style, wording(locale))
            (stage / "starters" / source.name).write_text(text, encoding="utf-8")
        write, printed = partial(write_page, stage, locale, work=work), []
        for exercise, problem in zip(work.exercises, problems, strict=True):
            packed = _copy(workspace, exercise, stage / "bank")
            warnings += exercise_warnings(exercise, fetch_cases(workspace, problem))
            if not cases_in(packed.testdata):
                warnings.append(message("classroom.gives_no_case", slug=problem.slug))
            warnings += [] if is_shipped(problem) else _given_code(packed)
            texts = [statement_html(problem, locale, exercise.stakes)]
            title = problem.manifest.title.get(locale)
            if with_solutions:
                texts += _solution(workspace, problem, locale)
                _copy_all(solutions(problem), stage / "solutions" / problem.slug)
            write(f"problems/{problem.slug}.html", "handout_problem", title=title, texts=texts)
            printed += texts
        write("index.html", "handout_index", texts=[])
        write("print.html", "handout_index", texts=printed)
    return warnings


def _solution(workspace: Workspace, problem: Problem, locale: Locale) -> list[Markup]:
    """The editorial, or else the reference, if there is one."""
    if problem.has_editorial:
        return [editorial_html(problem, workspace.catalog, locale, served=False)]
    listing = Markup("<h1>{}</h1><pre><code>{}</code></pre>")
    paths = [path for path in solutions(problem) if path.stem == "reference"]
    return [listing.format(p.name, highlighted(read_text(p)[0], p.suffix[1:])) for p in paths]


def _copy(workspace: Workspace, exercise: Exercise, bank: Path) -> Problem:
    problem = exercise.problem
    packed = pack(workspace, problem, bank, given=exercise.handout)
    require_working(workspace, packed)
    _copy_all(problem.folder.glob("statement.*.md"), packed.folder)
    if pictures := [x for x in problem.folder.glob(f"{PICTURES}/*") if x.is_file()]:
        shown = statement(problem, "en") + statement(problem, "zh")
        # An editorial's pictures would give the solution away.
        used = [x for x in pictures if f"{PICTURES}/{x.name}" in shown and not x.is_symlink()]
        _copy_all(used, packed.folder / PICTURES)
    for path in (problem.testdata / "sample").rglob("*.statement"):
        shutil.copyfile(path, packed.testdata / path.relative_to(problem.testdata))
    return packed


def _copy_all(paths: Iterable[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        shutil.copyfile(path, folder / path.name)


def _given_code(packed: Problem) -> list[Message]:
    checks = packed.manifest.compare.checker or packed.signature is None
    code = "classroom.gives_checker" if checks else "classroom.gives_explainer"
    given = [*packed.folder.glob("cases.*"), *packed.folder.glob("validators")]
    return [message(code, path=path.relative_to(packed.bank.parent)) for path in given]
