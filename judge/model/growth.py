"""How a solution's cost grows. These structures are the JSON of `growth`: only add to them."""

from typing import Literal

from msgspec import Struct, structs

from judge.messages.message import Text
from judge.messages.wording import Wording
from judge.model.display import printable

UNKNOWN = "could not tell"
EXPONENTIAL = "exponential"


class Point(Struct, frozen=True):
    """The most that any family of inputs cost at one size."""

    size: int
    ms: float
    # Where they were counted.
    steps: int | None = None
    memory_bytes: int | None = None


class Growth(Struct, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    language: str
    # Such as "n^2", "n or n log n", EXPONENTIAL or UNKNOWN. These are the same in every locale.
    time: str = UNKNOWN
    # None if the problem has no growth to measure.
    target: str | None = None
    meets_target: bool | None = None
    # Of the memory that the call takes besides its input.
    memory: str | None = None
    # What n means.
    size: Text = ""
    # What `time` was found from.
    measure: Literal["time", "steps"] = "time"
    # The family of inputs that took longest at the largest size.
    family: str = ""
    points: tuple[Point, ...] = ()
    reference: tuple[Point, ...] = ()
    # The conclusion, as a sentence.
    message: Text = ""
    notes: tuple[Text, ...] = ()

    @property
    def mark(self) -> str:
        return {True: "✓", False: "✗", None: "?"}[self.meets_target]

    def worded(self, words: Wording) -> "Growth":
        def say(text: Text) -> str:
            return printable(words.say(text))

        notes = tuple(map(say, self.notes))
        return structs.replace(self, size=say(self.size), message=say(self.message), notes=notes)
