"""When one student may work. Every time is the server's."""

from typing import Literal

from msgspec import Struct

from judge.exam.paper import Paper
from judge.exam.students import Student

# "ready" means that the exam is open, and that the student has not started.
Phase = Literal["early", "ready", "running", "over"]


class Clock(Struct, frozen=True):
    phase: Phase
    # When the phase ends by itself, if it does.
    until: float | None
    # What arrives from then on is not on a frozen scoreboard.
    freezes: float | None = None


def clock_of(paper: Paper, student: Student, now: float) -> Clock:
    work, rules = paper.work, paper.work.exam
    if work.opens and now < work.opens.timestamp():
        return Clock("early", work.opens.timestamp())
    ends = [due] if (due := paper.due_of(student)) else []
    if student.started is not None and rules.minutes:
        ends.append(student.started + 60 * rules.minutes)
    phase: Phase = "ready" if student.started is None else "running"
    if not ends:
        return Clock(phase, None)
    end = min(ends) + 60 * student.extra_minutes
    freezes = min(ends) - 60 * rules.freeze_minutes if rules.scoreboard == "frozen" else None
    return Clock(phase, end, freezes) if now <= end else Clock("over", None, freezes)
