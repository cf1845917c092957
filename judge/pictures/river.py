"""A plan for the river, crossing by crossing."""

from typing import NamedTuple

from judge.messages.wording import Wording
from judge.model.problem import TypedProblem
from judge.pictures.figure import (
    FAINT,
    FAULT,
    INK,
    PAPER,
    Figure,
    Picture,
    Subject,
    TooLargeError,
    answers,
    result_spelling,
)
from judge.values.types import Scalar

_MOST_PEOPLE, _MOST_CROSSINGS = 24, 60
_STEP, _ROW, _WATER = 20, 30, 190


class Crossing(NamedTuple):
    """Who is where after a crossing, in letters: M is a monk and X a monster."""

    left: str
    right: str
    aboard: str = ""
    fault: str = ""


class Plan(Figure, kw_only=True):
    """The page plays it crossing by crossing."""

    name: str
    crossings: list[Crossing]


def crossings_of(
    words: Wording, monks: int, monsters: int, capacity: int, plan: list[list[int]]
) -> list[Crossing]:
    """The start, and then each crossing up to the first that breaks a rule."""
    if monks + monsters > _MOST_PEOPLE or len(plan) > _MOST_CROSSINGS:
        raise TooLargeError("picture.long_plan", people=_MOST_PEOPLE, crossings=_MOST_CROSSINGS)
    everyone = left = monks, monsters
    seen, made = {(left, 0)}, [Crossing(_letters(left), "")]
    for number, aboard in enumerate(plan, 1):
        if len(aboard) != 2 or min(aboard) < 0 or not 1 <= sum(aboard) <= capacity:
            return [*made, made[-1]._replace(aboard="", fault=words("river.bad_load"))]
        sign = -1 if number % 2 else 1
        after = left[0] + sign * aboard[0], left[1] + sign * aboard[1]
        fault = _fault(words, everyone, after, (after, number % 2) in seen)
        left = after if min(*after, monks - after[0], monsters - after[1]) >= 0 else left
        seen.add((left, number % 2))
        groups = left, (monks - left[0], monsters - left[1]), (aboard[0], aboard[1])
        made.append(Crossing(*map(_letters, groups))._replace(fault=fault))
        if fault:
            break
    return made


def river(words: Wording, name: str, values: list[int], plan: list[list[int]]) -> Plan:
    monks, monsters, capacity = values
    crossings = crossings_of(words, monks, monsters, capacity, plan)
    figure = Plan(words("river.caption", name=name), name=name, crossings=crossings)
    for number, step in enumerate(crossings):
        _draw_row(figure, number, step, monks + monsters, capacity)
    return figure


def _fault(words: Wording, everyone: tuple[int, int], left: tuple[int, int], repeated: bool) -> str:
    right = everyone[0] - left[0], everyone[1] - left[1]
    if min(*left, *right) < 0:
        return words("river.not_there")
    for code, (monks, monsters) in (("river.left_eaten", left), ("river.right_eaten", right)):
        if 0 < monks < monsters:
            return words(code)
    return words("river.repeated") if repeated else ""


def _letters(group: tuple[int, int]) -> str:
    return "M" * group[0] + "X" * group[1]


def _draw_row(figure: Figure, number: int, step: Crossing, people: int, capacity: int) -> None:
    banks, fault = (step.left, step.right), step.fault
    boat = step.aboard.center(capacity + 2, "─")
    water = "~" * (capacity + 4) if number == 0 else f"─{boat}>" if number % 2 else f"<{boat}─"
    text = f"{number or '':>2} {banks[0]:>{people}} │{water}│ {banks[1]:<{people}}"
    figure.rows.append([(text, ""), *([(" ", ""), (f"! {fault}", FAULT)] if fault else [])])

    y, shore = (number + 0.5) * _ROW, 36 + people * _STEP
    figure.label(10, y, str(number or ""), FAINT)
    figure.square(shore, number * _ROW, _WATER, _ROW - 2, "#d7ecff")
    if number:
        ends = shore + 8, shore + _WATER - 8
        figure.arrow(*(ends if number % 2 else (ends[1], ends[0])), y, FAULT if fault else INK)
    middle = shore + (_WATER - len(step.aboard) * _STEP) / 2
    starts = shore - 4 - len(banks[0]) * _STEP, middle, shore + _WATER + 4
    for start, letters in zip(starts, (step.left, step.aboard, step.right), strict=True):
        for place, letter in enumerate(letters):
            x = start + (place + 0.5) * _STEP
            figure.circle(x, y, 9, "#ffd7af" if letter == "M" else "#57606a")
            figure.label(x, y, letter, INK if letter == "M" else PAPER)
    if fault:
        figure.label(shore + _WATER + 12 + people * _STEP, y, f"! {fault}", FAULT, centred=False)


def _fits(problem: TypedProblem) -> bool:
    result = "list<list<int>>" if problem.manifest.compare.checker else "list<list<list<int>>>"
    types = [each.type for each in problem.signature.parameters]
    return result_spelling(problem) == result and types == [Scalar.INT] * 3


def _draw(subject: Subject, most: int) -> list[Figure]:
    noun, is_one = subject.words("picture.plan"), subject.problem.manifest.compare.checker
    plans = [(noun, subject.result)] if is_one else answers(subject, noun)[:most]
    return [river(subject.words, name, subject.values, plan) for name, plan in plans]


PICTURE = Picture(_fits, _draw)
