"""Random draws, the same as those of native/include/tromino/random.hpp.

Changing them changes every locked case, so it needs a new format version.
"""

from collections.abc import Sequence
from typing import TypeVar

_T = TypeVar("_T")
_MODULUS = 2**64


def seed_for(slug: str, family: str, index: int, salt: str = "") -> int:
    import hashlib

    digest = hashlib.sha256("\0".join((slug, family, str(index), salt)).encode()).digest()
    return int.from_bytes(digest[:8], "big")


class Random:
    def __init__(self, seed: int) -> None:
        self._state = seed

    def bits(self) -> int:
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) % _MODULUS
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _MODULUS
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _MODULUS
        return mixed ^ mixed >> 31

    def between(self, low: int, high: int) -> int:
        if low > high:
            raise ValueError(f"there is no integer from {low} to {high}")
        span = high - low + 1
        while (draw := self.bits()) < _MODULUS % span:
            pass
        return low + draw % span

    def pick(self, items: Sequence[_T]) -> _T:
        return items[self.between(0, len(items) - 1)]

    def shuffle(self, items: list[_T]) -> list[_T]:
        for last in range(len(items) - 1, 0, -1):
            other = self.between(0, last)
            items[last], items[other] = items[other], items[last]
        return items

    def ints(self, count: int, low: int, high: int) -> list[int]:
        return [self.between(low, high) for _ in range(count)]

    def text(self, length: int, alphabet: str) -> str:
        return "".join([self.pick(alphabet) for _ in range(length)])

    def distinct(self, count: int, low: int, high: int) -> list[int]:
        chosen: set[int] = set()
        for top in range(high - count + 1, high + 1):
            draw = self.between(low, top)
            chosen.add(top if draw in chosen else draw)
        return self.shuffle(sorted(chosen))
