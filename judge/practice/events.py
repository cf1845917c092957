"""What the history stores. Times are seconds since 1970."""

import time
from typing import Annotated, Literal

from msgspec import Meta, Struct

from judge.messages.errors import InputError
from judge.messages.message import Message, message
from judge.model.report import Verdict

DAY = 86_400
# Bounded, so that a damaged row cannot overflow a date.
Time = Annotated[float, Meta(ge=0, le=1e11)]
Status = Literal["new", "attempted", "solved"]


class HistoryError(InputError):
    """The history cannot be read or written. Judging does not need it."""


class HistoryDiskError(HistoryError):
    """The disk that holds the history is full, read-only or failing."""


class Attempt(Struct, frozen=True):
    """A submission, without its source and report."""

    id: int
    at: Time
    problem: str
    language: str
    verdict: Verdict
    passed: int
    total: int
    # Whether a save set it off, and not the user's word.
    watched: bool
    # Whether it was accepted, but broke a follow-up rule.
    broke_rule: bool = False

    @property
    def when(self) -> Message:
        year, month, day, hour, minute, *_ = time.localtime(self.at)
        return message("history.date", year=year, month=month, day=day, hour=hour, minute=minute)

    @property
    def is_wrong_try(self) -> bool:
        """A typing slip, a draft and a fault of the judge say nothing of what the user knows."""
        return self.verdict not in ("AC", "CE", "JE") and not self.watched


class Reveal(Struct, frozen=True):
    at: Time
    problem: str
    kind: Literal["hint", "editorial"]
    # Of a hint, from 1.
    number: int


class Draft(Struct, frozen=True):
    """What is in the page's editor."""

    at: Time
    problem: str
    language: str
    style: str
    source: str


class Mock(Struct, frozen=True):
    id: int
    started: Time
    deadline: Time
    # When the user was given its summary.
    closed: Time | None
    slugs: str

    @property
    def problems(self) -> list[str]:
        return self.slugs.split()
