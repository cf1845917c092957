"""Builds what students get: pages, starter files and a bank. Or the same with solutions."""

import shutil
from pathlib import Path

from markupsafe import Markup
from msgspec import Struct

from judge.bank.files import read_text
from judge.bank.solutions import solutions
from judge.classroom.folders import claimed, staged
from judge.classroom.pack import pack, require_working
from judge.classroom.problem_set import ProblemSet, Task
from judge.installation import built_in_bank
from judge.languages.build import starter
from judge.languages.source import possible_styles
from judge.messages.wording import Locale
from judge.model.problem import Problem
from judge.pages.markup import editorial_html, highlighted, statement_html
from judge.pages.render import write_page
from judge.workspace import Workspace

_MARKER = ".handout"


class _Page(Struct, frozen=True):
    task: Task
    title: str
    statement: Markup
    solution: Markup | None
    # File names, by the title of their language.
    starters: dict[str, str]

    @property
    def first_starter(self) -> str:
        return self.starters.get("C++") or next(iter(self.starters.values()))


def write_handout(
    workspace: Workspace, work: ProblemSet, folder: Path, locale: Locale, with_solutions: bool
) -> list[str]:
    """Returns warnings. The salt is never used here."""
    with claimed(folder, _MARKER) as own, staged(own, "solutions") as stage:
        pages = [_page(task, stage, locale, with_solutions) for task in work.tasks]
        copies = [_copy(workspace, task.problem, stage / "bank") for task in work.tasks]
        warnings = _warnings(work, copies)
        write_page(
            stage / "index.html", "handout_index.html", locale, work=work, pages=pages, whole=False
        )
        write_page(
            stage / "print.html", "handout_index.html", locale, work=work, pages=pages, whole=True
        )
        for page in pages:
            path = stage / "problems" / f"{page.task.slug}.html"
            write_page(path, "handout_problem.html", locale, work=work, page=page)
            if with_solutions:
                _copy_all(solutions(page.task.problem), stage / "solutions" / page.task.slug)
    return warnings


def _page(task: Task, stage: Path, locale: Locale, with_solutions: bool) -> _Page:
    problem, starters = task.problem, {}
    (stage / "starters").mkdir(exist_ok=True)
    for language in task.languages:
        code = starter(language, problem.signature, possible_styles(language, problem, None)[0])
        starters[language.title] = problem.slug + language.extensions[0]
        (stage / "starters" / starters[language.title]).write_text(code, encoding="utf-8")
    solution = _solution(problem, locale) if with_solutions else None
    title = problem.manifest.title.get(locale)
    return _Page(task, title, statement_html(problem, locale), solution, starters)


def _solution(problem: Problem, locale: Locale) -> Markup | None:
    if problem.has_editorial:
        return editorial_html(problem, locale)
    for path in solutions(problem):
        if path.stem == "reference":
            code = highlighted(read_text(path)[0], path.suffix[1:])
            return Markup("<h1>{}</h1><pre><code>{}</code></pre>").format(path.name, code)
    return None


def _copy(workspace: Workspace, problem: Problem, bank: Path) -> Problem:
    packed = pack(workspace, problem, bank)
    require_working(workspace, packed)
    _copy_all(list(problem.folder.glob("statement.*.md")), packed.folder)
    for path in (problem.testdata / "sample").rglob("*.statement"):
        shutil.copyfile(path, packed.testdata / path.relative_to(problem.testdata))
    return packed


def _copy_all(paths: list[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        shutil.copyfile(path, folder / path.name)


def _warnings(work: ProblemSet, copies: list[Problem]) -> list[str]:
    warnings = []
    if shipped := [task.slug for task in work.tasks if task.problem.bank == built_in_bank()]:
        warnings.append(
            f"anyone who installs the judge can read its solutions to {', '.join(shipped)}"
        )
    for task, copy in zip(work.tasks, copies, strict=True):
        given = [*copy.folder.glob("cases.*"), *copy.folder.glob("validators")]
        if given and task.slug not in shipped:
            warnings.append(
                f"students get bank/{given[0].relative_to(copy.bank)}, which checks their "
                "answers. See that it gives no solution away."
            )
    return warnings
