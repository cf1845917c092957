"""The topics to learn, each with its problems in the order in which to try them."""

from collections.abc import Mapping

from msgspec import Struct

from judge.bank.topics import topic_title
from judge.lessons.primers import primer_order, primer_summary
from judge.messages.wording import Wording
from judge.practice.choice import easiest_first
from judge.practice.events import Status
from judge.practice.listing import Listed, listing
from judge.practice.shelf import Shelf

# Each builds on those before it. Any other topic comes last.
_ORDER = (
    *("arrays", "strings", "matrix", "hashing", "sorting", "two-pointers", "sliding-window"),
    *("binary-search", "stack", "linked-list", "intervals", "heap", "math", "bit-manipulation"),
    *("recursion", "divide-and-conquer", "enumeration", "backtracking", "trees"),
    *("binary-search-tree", "trie", "design", "graphs", "depth-first-search"),
    *("breadth-first-search", "state-space", "topological-sort", "union-find", "greedy"),
    *("dynamic-programming", "shortest-paths", "network-flow"),
)


class Topic(Struct, frozen=True):
    tag: str
    title: str
    # Empty if it has no primer.
    summary: str
    problems: list[Listed]

    @property
    def solved(self) -> int:
        return sum(each.status == "solved" for each in self.problems)

    @property
    def next_problem(self) -> Listed | None:
        return next((each for each in self.problems if each.status != "solved"), None)


def topics(shelf: Shelf, known: Mapping[str, Status], words: Wording) -> list[Topic]:
    tags = [tag for tag in _ORDER if tag in shelf.tags]
    tags += [tag for tag in shelf.tags if tag not in _ORDER]
    return [topic_of(tag, shelf, known, words) for tag in tags]


def topic_of(tag: str, shelf: Shelf, known: Mapping[str, Status], words: Wording) -> Topic:
    entries = easiest_first([each for each in shelf.matching() if tag in each.tags])
    places = {slug: place for place, slug in enumerate(primer_order(tag))}
    entries.sort(key=lambda each: places.get(each.slug, len(places)))
    rows = listing(entries, known, words.locale)
    return Topic(tag, topic_title(tag, words), primer_summary(tag, words.locale), rows)
