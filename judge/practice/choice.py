"""Chooses what to practise next, and says why."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import Literal

from msgspec import Struct

from judge.bank.catalog import Entry
from judge.model.display import counted
from judge.practice.events import DAY
from judge.practice.history import History
from judge.practice.mock import running_interview
from judge.practice.progress import DIFFICULTIES, tallies
from judge.practice.reviews import Review, reviews


class Choice(Struct, frozen=True, kw_only=True):
    """The JSON of `next`: only add to it."""

    format: int = 1
    problem: str | None
    kind: Literal["mock", "review", "unsolved", "none"]
    reason: str


def easiest_first(entries: Sequence[Entry]) -> list[Entry]:
    """Within a difficulty, those on a list come first, in its order."""
    return sorted(
        entries,
        key=lambda e: (DIFFICULTIES.index(e.difficulty), not e.lists, sorted(e.lists.items())),
    )


def choose(history: History, entries: Sequence[Entry], now: float, review: bool = True) -> Choice:
    """`entries` are the candidates, in the order in which to learn them."""
    if interview := running_interview(history, now):
        slug = next(each.problem for each in interview.problems if each.solved_after is None)
        return Choice(problem=slug, kind="mock", reason="It is next in your mock interview.")
    slugs = {entry.slug for entry in entries}
    planned = reviews(history.attempts(), history.reveals(), now)
    planned = [each for each in planned if each.problem in slugs]
    due = [each for each in planned if each.due <= now]
    if due and review:
        return Choice(problem=due[0].problem, kind="review", reason=_why_review(due, now))
    if choice := _in_weakest_topic(history, entries):
        return choice
    reason = "Everything is solved." if entries else "No problem matches."
    if due:
        reason += f" Reviews due: {len(due)}."
    elif planned:
        days = ceil((min(each.due for each in planned) - now) / DAY)
        reason += f" The next review is due within {counted(days, 'day')}."
    return Choice(problem=None, kind="none", reason=reason)


def _why_review(due: Sequence[Review], now: float) -> str:
    last = due[0].last
    if last.editorial:
        how = "after reading the editorial"
    elif last.hints:
        how = f"with {counted(last.hints, 'hint')}"
    elif last.wrong_tries:
        how = f"after {counted(last.wrong_tries, 'failed submission')}"
    else:
        how = "at the first try"
    return (
        f"A review is due: you solved it {counted(int((now - last.at) // DAY), 'day')} ago, {how}."
        + (f" Of the {len(due)} due, it is the likeliest to be forgotten." if due[1:] else "")
    )


def _in_weakest_topic(history: History, entries: Sequence[Entry]) -> Choice | None:
    """The weakest has the least share solved, and of those the most wrong tries."""
    statuses = history.statuses()
    unsolved = [entry for entry in entries if statuses.get(entry.slug) != "solved"]
    if not unsolved:
        return None
    # What is begun comes before what is not.
    unsolved.sort(key=lambda entry: entry.slug not in statuses)
    topics = tallies(entries, statuses, lambda entry: entry.tags)
    wrong = Counter(each.problem for each in history.attempts() if each.is_wrong_try)
    failures = {name: sum(wrong[e.slug] for e in entries if name in e.tags) for name in topics}
    pairs = [(topic, entry) for entry in unsolved for topic in entry.tags]
    if not pairs:
        return Choice(problem=unsolved[0].slug, kind="unsolved", reason="It is the next unsolved.")
    topic, entry = min(
        pairs, key=lambda pair: (topics[pair[0]].solved / topics[pair[0]].total, -failures[pair[0]])
    )
    if any(each.slug in statuses for each in entries):
        tally = topics[topic]
        reason = f"Your weakest topic is {topic}: {tally.solved} of {tally.total} solved"
        reason += f", {counted(failures[topic], 'failed submission')}." if failures[topic] else "."
        reason += " You have begun this one." if entry.slug in statuses else ""
    else:
        reason = f"No topic is weakest yet, so begin with the first problem in {topic}."
    return Choice(problem=entry.slug, kind="unsolved", reason=reason)
