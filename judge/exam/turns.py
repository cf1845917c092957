"""Whose work starts next, and when. It knows nothing of the work itself."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeVar

# A job that has run for so long gives up its place, and shares a core from then on. So endless
# loops hold nobody up until there are this many jobs for each core.
SLOW_SECONDS, JOBS_PER_CORE = 3, 4
_Work = TypeVar("_Work")


class Ticket(NamedTuple):
    student: int
    arrived: float


class Turns:
    """A student has one job under way at most, and the next waits as long as the last one took."""

    def __init__(self) -> None:
        self._busy: set[int] = set()
        self._back_in_line: dict[int, float] = {}

    def first(self, waiting: Iterable[tuple[Ticket, _Work]]) -> _Work | None:
        """The wait only orders the line: a core is never left idle for it."""

        def place(ticket: Ticket) -> float:
            return max(ticket.arrived, self._back_in_line.get(ticket.student, 0))

        free = [each for each in waiting if each[0].student not in self._busy]
        return min(free, key=lambda each: (place(each[0]), each[0].arrived))[1] if free else None

    def begin(self, student: int) -> None:
        self._busy.add(student)

    def end(self, student: int, started: float, now: float) -> None:
        self._busy.discard(student)
        self._back_in_line[student] = now + (now - started)


def has_room(starts: Collection[float], cores: int, now: float) -> bool:
    """`starts` has the time at which each job under way began."""
    quick = sum(now - start < SLOW_SECONDS for start in starts)
    return quick < cores and len(starts) < JOBS_PER_CORE * cores
