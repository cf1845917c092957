"""What a checker decides about one output."""

from typing import NamedTuple

from judge.messages.message import Message, message


class Award(NamedTuple):
    value: float
    # Whether the value is a share of the case's points, in place of a score.
    is_share: bool


class Ruling(NamedTuple):
    # None if the output is accepted.
    reason: Message | None
    award: Award | None = None


# The reason of a comparison that does not say where the difference is. Feedback finds that later.
DIFFERS = message("output_differs")
