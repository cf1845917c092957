"""What each problem's scene provides."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

from judge.model.trace import Call
from judge.pictures.figure import Figure

State = TypeVar("State")
Variables = dict[str, Any]
# Gives a call's state from its variables and its caller's state, if it has a caller. Where they do
# not fit, it gives None, or raises LookupError, TypeError or ValueError.
Reading = Callable[[Variables, State | None], State | None]


class Scene(Protocol[State]):
    """It is made from a Wording and the input's values. Raises TooLargeError."""

    # Whether what a call has done is still there when it returns.
    keeps_changes: bool = False

    def readings(self, first: Call) -> Iterator[Reading[State]]:
        """The likeliest first."""

    def draw(self, state: State, call: Call) -> Figure: ...


def variables_of(call: Call) -> Variables:
    return call.arguments | call.outer
