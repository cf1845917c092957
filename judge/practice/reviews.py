"""When to solve a problem again. FSRS plans it, from how each earlier solve went."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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

    @property
    def rating(self) -> Rating:
        if self.editorial:
            return Rating.Again
        if self.hints or self.wrong_tries > 2:
            return Rating.Hard
        return Rating.Good if self.wrong_tries else Rating.Easy


class Review(Struct, frozen=True):
    problem: str
    due: float
    # FSRS's estimate of the chance that the user could solve it now.
    recall: float
    last: Solve


def reviews(attempts: Iterable[Attempt], reveals: Iterable[Reveal], now: float) -> list[Review]:
    """One for each solved problem, the likeliest to be forgotten first."""
    events: dict[str, list[Attempt | Reveal]] = defaultdict(list)
    for event in chain[Attempt | Reveal](reveals, attempts):
        events[event.problem].append(event)
    solved = {slug: list(_solves(each)) for slug, each in events.items()}
    planned = [_review(slug, solves, now) for slug, solves in solved.items() if solves]
    return sorted(planned, key=lambda review: (review.recall, review.due, review.problem))


def _solves(events: Iterable[Attempt | Reveal]) -> Iterator[Solve]:
    """The day after a solve is left out: polishing and reading up test no memory."""
    quiet_until, wrong_tries, hints, editorial = 0.0, 0, 0, False
    for event in sorted(events, key=lambda event: event.at):
        if event.at < quiet_until:
            continue
        if isinstance(event, Reveal):
            hints, editorial = max(hints, event.number), editorial or event.kind == "editorial"
        elif event.verdict == "AC":
            yield Solve(event.at, wrong_tries, hints, editorial)
            quiet_until, wrong_tries, hints, editorial = event.at + DAY, 0, 0, False
        else:
            wrong_tries += event.is_wrong_try


def _review(slug: str, solves: Sequence[Solve], now: float) -> Review:
    # Without an id, the library sleeps to make one up.
    card = Card(card_id=0)
    for solve in solves:
        card, _ = _SCHEDULER.review_card(card, solve.rating, datetime.fromtimestamp(solve.at, UTC))
    recall = _SCHEDULER.get_card_retrievability(card, datetime.fromtimestamp(now, UTC))
    return Review(slug, card.due.timestamp(), recall, solves[-1])
