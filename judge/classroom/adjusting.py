"""Applies the late policy, extensions and marks set by hand to what the judge gave."""

from datetime import timedelta
from typing import NamedTuple

from msgspec import structs

from judge.classroom.candidates import Answer
from judge.classroom.doubts import Doubt
from judge.classroom.grades import StudentGrade
from judge.classroom.matching import Handin
from judge.classroom.policy import Arrangement
from judge.classroom.problem_set import ProblemSet
from judge.messages.message import Message, message
from judge.messages.wording import Wording


class _Lateness(NamedTuple):
    is_late: bool
    # In percent.
    penalty: float = 0
    # Why the penalty cannot be told.
    doubt: Message | None = None


def adjusted(
    work: ProblemSet, words: Wording, graded: StudentGrade, handin: Handin, own: Arrangement
) -> StudentGrade:
    """A mark set by hand is final: it takes no penalty, and it settles the doubts about it."""
    grades, doubts = dict(graded.problems), list(graded.doubts)
    for slug, answer in handin.answers.items():
        is_late, penalty, doubt = _lateness(work, own, answer)
        points = grades[slug].points
        if points and penalty:
            points = round(points * (1 - penalty / 100), 2)
        grades[slug] = structs.replace(grades[slug], points=points, late=is_late, penalty=penalty)
        if doubt and points != 0:
            doubts.append(Doubt(words.say(doubt), slug))
    for slug, points in own.points.items():
        grades[slug] = structs.replace(
            grades[slug], points=points, penalty=0, by_hand=True, broke_rule=False
        )
    known = [grade.points for grade in grades.values() if grade.points is not None]
    total = round(sum(known), 6) if len(known) == len(grades) else None
    is_settled = own.total is not None or own.points.keys() == grades.keys()
    is_retimed = own.due or own.handed_in or own.late is not None or work.late
    return structs.replace(
        graded,
        problems=grades,
        total=total if own.total is None else own.total,
        by_hand=own.total is not None,
        late=any(each.late for each in grades.values()) if is_retimed else graded.late,
        doubts=[] if is_settled else [each for each in doubts if each.slug not in own.points],
        comment=own.comment,
    )


def _lateness(work: ProblemSet, own: Arrangement, answer: Answer) -> _Lateness:
    policy, due, when = work.late, own.due or work.due, own.handed_in or answer.handed_in
    if own.late is False:
        return _Lateness(False)
    if when and due:
        delay = timedelta(seconds=when.timestamp() - due.timestamp())
        grace = timedelta(minutes=policy.grace_minutes if policy else 0)
        if delay > grace or not own.late:
            return _Lateness(delay > grace, policy.penalty(delay) if policy else 0)
    is_late = own.late or answer.late
    if not policy:
        return _Lateness(is_late)
    if not is_late:
        return _Lateness(False, 0, None if answer.is_dated else message("late.no_time"))
    if own.due and not own.late:
        return _Lateness(True, 0, message("late.extension"))
    if policy.flat_penalty is None:
        return _Lateness(True, 0, message("late.how_late"))
    return _Lateness(True, policy.flat_penalty)
