"""Stores a submission as its reports appear, and never stands in the way of its verdict."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from judge.messages.errors import InputError
from judge.model.report import Report
from judge.practice.events import HistoryError
from judge.practice.history import History


def recorded(
    history: History, source: str, reports: Iterable[Report], at: float, watched: bool = False
) -> Iterator[Report]:
    """Passes on ever fuller reports of one submission, each stored before it can be shown."""
    number, previous = 0, None
    for report in reports:
        try:
            if previous is None:
                if not (watched and _repeats_the_last(history, source, report)):
                    number = history.add(source, report, at, watched)
            elif number and report != previous:
                history.amend(number, report)
        except HistoryError as error:
            lost = "The explanation" if number else "This submission"
            history.warn(f"{error} {lost} was not recorded.")
            number = 0
        previous = report
        yield report


def _repeats_the_last(history: History, source: str, report: Report) -> bool:
    """Opening last week's file under `watch` is not solving the problem again."""
    with suppress(InputError):
        for last in history.attempts(report.problem)[-1:]:
            return last.verdict == report.verdict and history.stored(last.id).source == source
    return False
