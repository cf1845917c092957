"""What a validator says of one output."""

from typing import NamedTuple


class Award(NamedTuple):
    value: float
    # Whether the value is a share of the case's points, in place of a score.
    is_share: bool


class Ruling(NamedTuple):
    # None if the output is accepted.
    objection: str | None
    award: Award | None = None
