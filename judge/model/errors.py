"""The errors that a front end shows as one message, with no traceback."""

from collections.abc import Iterable


class InputError(Exception):
    """Wrong usage or unusable input: the user can mend it."""


class MissingToolError(Exception):
    """A language's compiler or interpreter is not installed."""


class JudgeError(Exception):
    """A fault of the judge, a checker or the test data."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to append that offers the nearest known word, or nothing."""
    from difflib import get_close_matches

    near = get_close_matches(word, list(known), n=1)
    return f' Did you mean "{near[0]}"?' if near else ""
