"""What an exam's server holds, and what a student's or the instructor's request can use."""

import threading
from dataclasses import dataclass, field
from functools import cached_property

from judge.classroom.problem_set import Exercise
from judge.exam.admission import NotAllowedError, exercise_named
from judge.exam.clock import Clock, clock_of
from judge.exam.database import drafts_in
from judge.exam.exam import Exam
from judge.exam.standings import Place, scoreboard
from judge.exam.students import Student
from judge.languages.registry import Language
from judge.messages.wording import Locale
from judge.model.problem import Problem
from judge.practice.history import History
from judge.web.context import Context, EditorContext
from judge.web.exam.guard import Rate

_SCOREBOARD_SECONDS = 5


@dataclass
class Hall:
    """What lasts from the server's start to its end."""

    exam: Exam
    # The page's default. None leaves that to the browser.
    locale: Locale | None = None
    # By address.
    wrong_codes: Rate = field(default_factory=lambda: Rate(per_second=1, burst=60))
    # By student.
    requests: Rate = field(default_factory=lambda: Rate(per_second=10, burst=300))
    _board: tuple[float, object, list[Place]] = (0, None, [])
    _ranking: threading.Lock = field(default_factory=threading.Lock)

    def places(self, now: float) -> list[Place]:
        """The whole class shares one scoreboard for a few seconds."""
        exam, paper = self.exam, self.exam.paper
        with self._ranking:
            made, of_paper, places = self._board
            if of_paper is not paper or not made - 1 <= now <= made + _SCOREBOARD_SECONDS:
                places = scoreboard(paper, exam.students.all(), exam.submissions, now)
                self._board = now, paper, places
        return places


class ExamContext(Context):
    def __init__(self, hall: Hall, locale: Locale) -> None:
        super().__init__(locale)
        self.hall, self.exam, self.paper = hall, hall.exam, hall.exam.paper
        self.rules = self.paper.work.exam

    def render(self, template: str, **facts: object) -> str:
        shared = {"is_exam": True, "paper": self.paper, "rules": self.rules}
        return super().render(template, **shared, **facts)

    def drafts_of(self, student: Student) -> History:
        return History(drafts_in(self.exam.plan.folder, student.number), self.exam.warn)


class StudentContext(ExamContext, EditorContext):
    def __init__(self, hall: Hall, locale: Locale, student: Student) -> None:
        super().__init__(hall, locale)
        self.student, self.history = student, self.drafts_of(student)

    @cached_property
    def clock(self) -> Clock:
        return clock_of(self.paper, self.student, self.now)

    @property
    def sees_problems(self) -> bool:
        return self.student.started is not None and self.clock.phase != "early"

    def require_problems(self) -> None:
        if not self.sees_problems:
            raise NotAllowedError(f"exam.{self.clock.phase}")

    def exercise(self, slug: str) -> Exercise:
        self.require_problems()
        return exercise_named(self.exam, slug)

    def problem(self, name: str) -> Problem:
        return self.exercise(name).problem

    def languages(self, problem: Problem) -> list[Language]:
        return list(self.exercise(problem.slug).languages)
