"""The problems, each with how far the user has come."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct, structs

from judge.bank.catalog import Entry
from judge.bank.sections import section_of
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
    # Its topic in the list that was asked for, if that list has topics.
    section: str | None = None


def listing(
    entries: Iterable[Entry],
    known: Mapping[str, Status],
    locale: Locale,
    only: str | None = None,
    list_name: str | None = None,
) -> list[Listed]:
    """`only` is a status, or "unsolved"."""
    wanted = ("attempted", "new") if only == "unsolved" else (only,)
    rows = []
    for each in entries:
        facts = each.difficulty, each.tags, each.leetcode, each.all_lists
        section = section_of(list_name, each.lists.get(list_name, 0)) if list_name else None
        state = known.get(each.slug, "new"), section.get(locale) if section else None
        rows.append(Listed(each.slug, each.title.get(locale), *facts, *state))
    return [row for row in rows if not only or row.status in wanted]


def without_topics(
    rows: Iterable[Listed], secret: Collection[str], tag: str | None
) -> list[Listed]:
    """Keeps the topics of some problems secret, so a list that shows a topic leaves them out."""
    kept = (row for row in rows if not ((tag or row.section) and row.slug in secret))
    return [structs.replace(row, tags=()) if row.slug in secret else row for row in kept]
