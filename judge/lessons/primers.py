"""Finds the primers. Each is the editorial of a small example, in a bank of their own.

So a primer's skeleton, trace and traps are verified as those of any problem are.
"""

from functools import cache

from judge.bank.files import read_text
from judge.bank.manifest import load
from judge.installation import primer_bank
from judge.messages.wording import Locale
from judge.model.problem import Problem


@cache
def primer_tags() -> list[str]:
    return sorted(path.parent.name for path in primer_bank().glob("problems/*/editorial.en.md"))


def primer_example(tag: str) -> Problem | None:
    return load(primer_bank(), tag) if tag in primer_tags() else None


def primer_summary(tag: str, locale: Locale) -> str:
    """A primer's first line of text is a plain sentence that says what the topic is good for."""
    lines = _text(tag, f"editorial.{locale}.md").splitlines()
    return next((line for line in lines if line and not line.startswith("{%")), "")


def primer_order(tag: str) -> list[str]:
    """The topic's problems, so that each prepares for the next."""
    return _text(tag, "order.txt").split()


def _text(tag: str, name: str) -> str:
    return read_text(primer_bank() / "problems" / tag / name)[0] if tag in primer_tags() else ""
