"""An order of growth, such as n log n, and its one spelling."""

import math
import re

from msgspec import Struct

from judge.messages.errors import InputError

_SPELLING = re.compile(
    r"1|(?=.)(?:(?P<root>(n )?sqrt n)|(?P<n>n)(?:\^(?P<degree>[2-4]))?(?!!))? ?"
    r"(?:(?P<log>log n)|(?P<base>[2-9])\^n|(?P<factorial>n!))?"
)
_ROOTS = {"sqrt n": 0.5, "n sqrt n": 1.5}


class Order(Struct, frozen=True, order=True, kw_only=True):
    """The fields are in the order of their weight, so the faster growth compares as greater."""

    factorial: bool = False
    base: int = 1
    degree: float = 0
    log: bool = False

    @property
    def is_polynomial(self) -> bool:
        return self.base == 1 and not self.factorial

    def logarithm_at(self, n: int) -> float:
        value = self.factorial * math.lgamma(n + 1) + n * math.log(self.base)
        return value + self.degree * math.log(n) + self.log * math.log(math.log2(max(2, n)))

    def __str__(self) -> str:
        power = {0: "", 0.5: "sqrt n", 1: "n", 1.5: "n sqrt n"}.get(
            self.degree, f"n^{self.degree:g}"
        )
        rest = "n!" * self.factorial + f"{self.base}^n" * (self.base > 1) + "log n" * self.log
        return f"{power} {rest}".strip() or "1"


def parse_order(text: str) -> Order:
    if not (found := _SPELLING.fullmatch(text.strip())):
        raise InputError("growth.bad_order", text=text)
    return Order(
        factorial=bool(found["factorial"]),
        base=int(found["base"] or 1),
        degree=_ROOTS.get(found["root"]) or int(found["degree"] or bool(found["n"])),
        log=bool(found["log"]),
    )
