"""The names by which people ask for a topic."""

import re
from collections.abc import Collection

from judge.bank.catalog import fold
from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.messages.wording import LOCALES, Wording, topic, wording

_SHORT = {
    "binary-search-tree": ("bst",),
    "breadth-first-search": ("bfs", "广搜"),
    "depth-first-search": ("dfs", "深搜"),
    "dynamic-programming": ("dp", "动规"),
    "union-find": ("dsu",),
}


def topic_names(tag: str) -> set[str]:
    """Folded: the tag, its name in each locale, and its usual short forms."""
    translated = (wording(locale).say(topic(tag)) for locale in LOCALES)
    return set(map(fold, (tag, *translated, *_SHORT.get(tag, ()))))


def topic_title(tag: str, words: Wording) -> str:
    """For a sentence or a heading. In English a topic's name is its tag."""
    return re.sub(r"-(?!first|find)", " ", words.say(topic(tag)))


def tag_named(name: str, known: Collection[str]) -> str:
    if name in known:
        return name
    for tag in sorted(known):
        if fold(name) in topic_names(tag):
            return tag
    raise InputError("bank.no_tag", name=name, hint=suggestion(name, sorted(known), listing=True))
