"""When to solve a problem again. FSRS plans it, from how each earlier solve went."""

from collections.abc import Iterable, Mapping
from copy import copy
from datetime import UTC, datetime
from itertools import chain

from fsrs import Card, Rating, Scheduler
from msgspec import Struct

from judge.practice.events import DAY, Attempt, Reveal

# Steps of minutes suit flash cards. With no fuzz, the same events always give the same plan.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Solve(Struct, frozen=True):
    """An accepted submission, and what it took."""

    at: float
    wrong_tries: int
    hints: int
    editorial: bool
    broke_rule: bool = False

    @property
    def rating(self) -> Rating:
        if self.editorial:
            return Rating.Again
        if self.hints or self.broke_rule or self.wrong_tries > 2:
            return Rating.Hard
        return Rating.Good if self.wrong_tries else Rating.Easy


class Review(Struct, frozen=True):
    problem: str
    due: float
    # FSRS's estimate of the chance that the user could solve it now.
    recall: float
    last: Solve


class Summary(Struct):
    """What one problem's events come to."""

    # The time of the latest.
    through: float = -1
    all_wrong_tries: int = 0
    last: Solve | None = None
    card: Card | None = None
    # Towards the next solve.
    wrong_tries: int = 0
    hints: int = 0
    editorial: bool = False


def advanced(before: Summary, attempts: Iterable[Attempt], reveals: Iterable[Reveal]) -> Summary:
    """With later events. The day after a solve is left out: polishing tests no memory."""
    summary = copy(before)
    for event in sorted(chain[Attempt | Reveal](reveals, attempts), key=lambda event: event.at):
        summary.through = event.at
        summary.all_wrong_tries += isinstance(event, Attempt) and event.is_wrong_try
        if summary.last and event.at < summary.last.at + DAY:
            continue
        if isinstance(event, Reveal):
            summary.hints = max(summary.hints, event.number)
            summary.editorial |= event.kind == "editorial"
        elif event.verdict == "AC":
            solve = Solve(
                event.at, summary.wrong_tries, summary.hints, summary.editorial, event.broke_rule
            )
            # Without an id, the library sleeps to make one up.
            card, when = summary.card or Card(card_id=0), datetime.fromtimestamp(event.at, UTC)
            card, _ = _SCHEDULER.review_card(card, solve.rating, when)
            summary = Summary(event.at, summary.all_wrong_tries, solve, card)
        else:
            summary.wrong_tries += event.is_wrong_try
    return summary


def reviews(summaries: Mapping[str, Summary], now: float) -> list[Review]:
    """One for each solved problem, the likeliest to be forgotten first."""
    planned, today = [], datetime.fromtimestamp(now, UTC)
    for slug, each in summaries.items():
        if each.card and each.last:
            recall = _SCHEDULER.get_card_retrievability(each.card, today)
            planned.append(Review(slug, each.card.due.timestamp(), recall, each.last))
    return sorted(planned, key=lambda review: (review.recall, review.due, review.problem))
