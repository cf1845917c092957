"""The problems, each with how far the user has come."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from judge.bank.catalog import Entry
from judge.messages.wording import Locale
from judge.practice.events import Status


class Listed(Struct, frozen=True):
    """The JSON of `list`: only add to it."""

    slug: str
    title: str
    difficulty: str
    tags: tuple[str, ...]
    leetcode: str | None
    lists: dict[str, int]
    status: Status


def listing(
    entries: Iterable[Entry], known: Mapping[str, Status], locale: Locale, only: str | None = None
) -> list[Listed]:
    """`only` is a status, or "unsolved"."""
    wanted = ("attempted", "new") if only == "unsolved" else (only,)
    rows = []
    for each in entries:
        facts = each.difficulty, each.tags, each.leetcode, each.lists
        rows.append(Listed(each.slug, each.title.get(locale), *facts, known.get(each.slug, "new")))
    return [row for row in rows if not only or row.status in wanted]
