"""Loads a problem set's TOML file."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from judge.bank.catalog import Catalog
from judge.bank.files import read_text
from judge.bank.tables import convert, parse_table
from judge.classroom.exam_rules import ExamRules
from judge.classroom.policy import Arrangement, LatePolicy, Points
from judge.judging.submission import Submission, starter_for
from judge.languages.registry import Language, all_languages, language_named
from judge.languages.source import possible_styles, styles_in
from judge.messages.errors import InputError, located
from judge.messages.message import Text, message, suggestion
from judge.messages.wording import LOCALES, Locale
from judge.model.bilingual import Bilingual
from judge.model.display import number
from judge.model.problem import Problem
from judge.model.report import Report

Scoring = Literal["all", "cases"]
# Which of a problem's cases a handout's bank holds.
Handout = Literal["all", "generated", "samples"]


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    slug: str
    points: Points
    languages: Annotated[tuple[str, ...], Meta(min_length=1)] | None = None
    scoring: Scoring = "all"
    handout: Handout | None = None
    # A number is the share of the points that an answer keeps if it breaks the rule.
    follow_up: bool | Annotated[float, Meta(gt=0, lt=1)] = False


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1]
    title: str | Bilingual
    problems: Annotated[list[_Entry], Meta(min_length=1, max_length=200)]
    salt: str = ""
    due: datetime | None = None
    late: LatePolicy | None = None
    students: tuple[Arrangement, ...] = ()
    probes: bool = False
    handout: Handout = "all"
    windows_habits: bool = True
    opens: datetime | None = None
    exam: ExamRules = ExamRules()


class Exercise(Struct, frozen=True):
    """A problem as a set assigns it."""

    problem: Problem
    points: float
    languages: tuple[Language, ...]
    scoring: Scoring
    handout: Handout = "all"
    # The share of the points for an accepted answer that breaks a follow-up rule.
    share_if_broken: float = 1

    @property
    def slug(self) -> str:
        return self.problem.slug

    @property
    def starters(self) -> list[Submission]:
        """One for each language."""
        return [starter_for(self.problem, each) for each in self.languages]

    @property
    def requires_follow_up(self) -> bool:
        return self.share_if_broken < 1

    @property
    def stakes(self) -> Text:
        if not self.requires_follow_up:
            return ""
        kept = number(round(self.points * self.share_if_broken, 2))
        return message("follow_up.required", kept=kept, most=number(self.points))

    def is_marked_down(self, report: Report) -> bool:
        return self.requires_follow_up and bool(report.broken_rules)

    def may_break_rule(self, report: Report) -> bool:
        """Whether it earns points that depend on a rule which was not checked in it."""
        is_unchecked = bool(report.unchecked_rules) or report.verdict != "AC"
        at_stake = (self.earned(report) or 0) > round(self.points * self.share_if_broken, 2)
        return self.requires_follow_up and is_unchecked and at_stake

    def earned(self, report: Report) -> float | None:
        """None for a fault of the judge, which is no score at all."""
        if report.verdict == "JE":
            return None
        return self.worth(self.share_passed(report), bool(report.broken_rules))

    def share_passed(self, report: Report) -> float:
        if self.scoring == "cases" and report.score and report.score.most:
            return report.score.points / report.score.most
        if self.scoring == "cases" and report.total:
            return report.passed / report.total
        return float(report.verdict == "AC")

    def worth(self, share: float, broke_rule: bool) -> float:
        if broke_rule:
            share *= self.share_if_broken
        return self.points if share == 1 else round(self.points * share, 2)


class ProblemSet(Struct, frozen=True):
    title: str
    exercises: tuple[Exercise, ...]
    salt: str
    due: datetime | None
    # Whether each file also meets inputs that are made from its own constants.
    probes: bool = False
    late: LatePolicy | None = None
    arrangements: tuple[Arrangement, ...] = ()
    # These three concern only `judge host`, whose students choose their own locale.
    titles: dict[Locale, str] = {}
    opens: datetime | None = None
    exam: ExamRules = ExamRules()

    @property
    def most(self) -> float:
        return round(sum(exercise.points for exercise in self.exercises), 6)


def load_set(
    path: Path, catalog: Catalog, salt: str | None = None, locale: Locale = "en"
) -> ProblemSet:
    """`salt` replaces the file's. `locale` chooses the title, if it has two."""
    text, exercises = read_text(path)[0], dict[str, Exercise]()
    with located(path):
        stated = convert(parse_table(text), _File)
        for exercise in (_exercise(entry, catalog, stated) for entry in stated.problems):
            if exercises.setdefault(exercise.slug, exercise) is not exercise:
                raise InputError("classroom.problem_twice", slug=exercise.slug)
        for own in stated.students:
            with located(f"students: {own.id}"):
                _require_sound(own, exercises)
        if stated.opens and stated.due and stated.opens.timestamp() >= stated.due.timestamp():
            raise InputError("exam.opens_too_late")
        if stated.exam.scoreboard == "frozen" and not (stated.due or stated.exam.minutes):
            raise InputError("exam.freeze_needs_end")
    title = Bilingual(stated.title) if isinstance(stated.title, str) else stated.title
    return ProblemSet(
        title.get(locale),
        tuple(exercises.values()),
        salt or stated.salt,
        stated.due,
        stated.probes,
        late=stated.late,
        arrangements=stated.students,
        titles={each: title.get(each) for each in LOCALES},
        opens=stated.opens,
        exam=stated.exam,
    )


def _require_sound(own: Arrangement, exercises: dict[str, Exercise]) -> None:
    for slug in sorted(own.points.keys() - exercises.keys()):
        hint = suggestion(slug, exercises, listing=True)
        raise InputError("arrangement.no_problem", slug=slug, hint=hint)


def _exercise(entry: _Entry, catalog: Catalog, stated: _File) -> Exercise:
    problem = catalog.find(entry.slug)
    if not stated.windows_habits:
        strict = structs.replace(problem.manifest, windows_habits=False)
        problem = structs.replace(problem, manifest=strict)
    if entry.follow_up and not problem.manifest.follow_ups:
        raise InputError("follow_up.no_rule", slug=problem.slug)
    share = float(not entry.follow_up) if isinstance(entry.follow_up, bool) else entry.follow_up
    named = {each.name: each for each in map(language_named, entry.languages or ())}
    for language in named.values():
        possible_styles(language, problem, None)
    languages = named.values() or [each for each in all_languages() if styles_in(each, problem)]
    handout = entry.handout or stated.handout
    return Exercise(problem, entry.points, tuple(languages), entry.scoring, handout, share)
