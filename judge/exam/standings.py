"""Which attempt counts, and the points that follow from it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from judge.classroom.problem_set import Exercise
from judge.exam.clock import clock_of
from judge.exam.paper import Paper
from judge.exam.students import Student
from judge.exam.submissions import Attempt, Submissions


class Cell(Struct, frozen=True):
    """One student on one problem."""

    # Of those that have a verdict.
    counted: Attempt | None
    points: float
    # A fault of the judge uses up no attempt.
    attempts: int
    # Those with no verdict yet, or whose verdict a frozen scoreboard hides.
    pending: int
    has_error: bool


class Standing(Struct, frozen=True):
    student: Student
    # By slug.
    cells: dict[str, Cell]

    @property
    def total(self) -> float:
        return round(sum(each.points for each in self.cells.values()), 6)


def counted(results: Sequence[tuple[float, bool]], counts: Literal["best", "last"]) -> int:
    """Its index among the points and acceptances, oldest first. Of equals, the first counts."""
    indices = range(len(results))
    return indices[-1] if counts == "last" else max(indices, key=results.__getitem__)


def is_superseded(paper: Paper, attempt: Attempt, own: Sequence[Attempt]) -> bool:
    """Whether another of the student's attempts counts, whatever this one earns."""
    exercise = paper.exercises[attempt.problem]
    others = [each for each in own if each.problem == attempt.problem and each.id != attempt.id]
    if paper.work.exam.counts == "last":
        return any(each.at > attempt.at and each.verdict != "JE" for each in others)
    return any(x.stage == "final" and x.points(exercise) == exercise.points for x in others)


def standing_of(
    paper: Paper, student: Student, attempts: Sequence[Attempt], until: float | None = None
) -> Standing:
    """The results of what arrived after `until` are left out."""

    def cell(exercise: Exercise) -> Cell:
        own = [each for each in attempts if each.problem == exercise.slug]
        sound = [each for each in own if each.verdict != "JE"]
        known = [each for each in sound if each.verdict and (until is None or each.at <= until)]
        rest = len(sound), len(sound) - len(known), len(sound) < len(own)
        if not known:
            return Cell(None, 0, *rest)
        results = [(each.points(exercise) or 0, each.verdict == "AC") for each in known]
        index = counted(results, paper.work.exam.counts)
        return Cell(known[index], results[index][0], *rest)

    return Standing(student, {slug: cell(each) for slug, each in paper.exercises.items()})


class Place(Struct, frozen=True):
    rank: int
    standing: Standing


def scoreboard(
    paper: Paper, students: Sequence[Student], submissions: Submissions, now: float
) -> list[Place]:
    """Equal points share a rank, and are listed by who reached them sooner."""

    def order(standing: Standing) -> tuple[float, float]:
        start = (standing.student.started or 0) if paper.work.exam.minutes else 0
        cells = standing.cells.values()
        times = [each.counted.at - start for each in cells if each.counted and each.points]
        return -standing.total, max(times, default=0)

    standings = [
        standing_of(paper, each, submissions.of(each.number), clock_of(paper, each, now).freezes)
        for each in students
        if each.started is not None
    ]
    ranks: dict[float, int] = {}
    ordered = enumerate(sorted(standings, key=order), 1)
    return [Place(ranks.setdefault(each.total, rank), each) for rank, each in ordered]
