"""Finds the problems that some typed words mean, the likeliest first."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from judge.bank.catalog import Entry, fold
from judge.bank.topics import topic_names


def search(entries: Sequence[Entry], text: str, secret: Collection[str] = ()) -> list[Entry]:
    """Equal matches keep their order. The problems in `secret` are not found by their topics."""
    words = [word for word in map(fold, text.split()) if word]
    names = {tag: topic_names(tag) for tag in {tag for entry in entries for tag in entry.tags}}
    ranked = []
    for entry in entries:
        topics = {name for tag in entry.tags if entry.slug not in secret for name in names[tag]}
        if (rank := _rank(entry, topics, words)) is not None:
            ranked.append((rank, entry))
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]


def _rank(entry: Entry, topics: set[str], words: list[str]) -> int | None:
    whole, names = "".join(words), entry.names
    own = _words_in(entry.slug, entry.title.en, entry.title.zh, *entry.aliases)
    # As in "1. Two Sum", which is how a title is copied from LeetCode.
    numbered = {f"{entry.leetcode}{name}" for name in names - {entry.leetcode} if entry.leetcode}
    # Two letters turn up by chance where words join, as "dp" does in "valid palindrome".
    anywhere = " ".join([*own, *topics, entry.leetcode or "", *(names if len(whole) > 3 else ())])
    tests = (
        not words or whole in names | numbered,
        whole in topics,
        any(name.startswith(whole) for name in names),
        all(word in own for word in words),
        all(any(each.startswith(word) for each in own) for word in words),
        all(word in anywhere for word in words),
    )
    return tests.index(True) if any(tests) else None


@lru_cache(maxsize=4096)
def _words_in(*titles: str) -> frozenset[str]:
    return frozenset(fold(word) for title in titles for word in re.split(r"[\s-]+", title))
