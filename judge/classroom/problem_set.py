"""Loads a problem set's TOML file."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from judge.bank.catalog import Catalog
from judge.bank.files import read_text
from judge.bank.tables import convert, parse_table
from judge.languages.registry import Language, all_languages, language_named
from judge.languages.source import possible_styles, styles_in
from judge.messages.errors import InputError, located
from judge.model.problem import Problem
from judge.model.report import Report

Scoring = Literal["all", "cases"]


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    slug: str
    points: Annotated[float, Meta(ge=0, le=1e6)]
    languages: Annotated[tuple[str, ...], Meta(min_length=1)] | None = None
    scoring: Scoring = "all"


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1]
    title: str
    problems: Annotated[list[dict[str, object]], Meta(min_length=1, max_length=200)]
    salt: str = ""
    due: datetime | None = None


class Task(Struct, frozen=True):
    problem: Problem
    points: float
    languages: tuple[Language, ...]
    scoring: Scoring

    @property
    def slug(self) -> str:
        return self.problem.slug

    def earned(self, report: Report) -> float | None:
        """None for a fault of the judge, which is no score at all."""
        if report.verdict == "JE":
            return None
        share = float(report.verdict == "AC")
        if self.scoring == "cases" and report.score and report.score.most:
            share = report.score.points / report.score.most
        elif self.scoring == "cases" and report.total:
            share = report.passed / report.total
        return self.points if share == 1 else round(self.points * share, 2)


class ProblemSet(Struct, frozen=True):
    title: str
    tasks: tuple[Task, ...]
    salt: str
    due: datetime | None

    @property
    def most(self) -> float:
        return round(sum(task.points for task in self.tasks), 6)


def load_set(path: Path, catalog: Catalog, salt: str | None = None) -> ProblemSet:
    """`salt` replaces the file's."""
    text, _ = read_text(path)
    tasks: dict[str, Task] = {}
    with located(path):
        stated = convert(parse_table(text), _File)
        for index, table in enumerate(stated.problems):
            task = _task(convert(table, _Entry, f"problems[{index}]"), catalog)
            if tasks.setdefault(task.slug, task) is not task:
                raise InputError(f"{task.slug} is in the set twice")
    return ProblemSet(stated.title, tuple(tasks.values()), salt or stated.salt, stated.due)


def _task(entry: _Entry, catalog: Catalog) -> Task:
    problem = catalog.find(entry.slug)
    if entry.languages is None:
        languages = [each for each in all_languages() if styles_in(each, problem)]
    else:
        languages = list(
            {each.name: each for each in map(language_named, entry.languages)}.values()
        )
        for language in languages:
            possible_styles(language, problem, None)
    return Task(problem, entry.points, tuple(languages), entry.scoring)
