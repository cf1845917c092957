"""The result of one of `verify`'s checks."""

from msgspec import Struct

from judge.model.report import Verdict


class Check(Struct, frozen=True):
    name: str
    ok: bool
    detail: str
    # True if it could not be made, because a tool is not installed.
    skipped: bool = False
    # For a solution: its verdict on each case that it was run on, in the order of the cases.
    verdicts: tuple[Verdict, ...] = ()


def unless(name: str, faults: list[str], success: str) -> Check:
    return Check(name, not faults, "\n".join(faults) or success)
