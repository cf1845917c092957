"""The tree of choices behind a set of answers."""

import re
from collections.abc import Sequence
from itertools import groupby

from judge.messages.wording import Wording
from judge.pictures.figure import FAULT, Figure, Picture, result_spelling
from judge.pictures.search_tree import Branch, search_tree
from judge.pictures.structures import MOST_ITEMS, NODE, label_of, require_few
from judge.values.plain import Value


def choices(words: Wording, answers: Sequence[Value], expected: Sequence[Value]) -> Figure:
    """Answers that start alike share a branch. Leaves that are extra or missing are marked."""
    require_few(len(answers) + len(expected), 2 * MOST_ITEMS)
    require_few(max(map(len, [*answers, *expected]), default=0), 32)
    given, wanted = (
        {tuple(map(label_of, answer)) for answer in each} for each in (answers, expected)
    )
    marks = dict.fromkeys(given - wanted, "!") | dict.fromkeys(wanted - given, "?")
    legend = {"!": words("picture.extra_mark"), "?": words("picture.missing_mark")}
    notes = [legend[mark] for mark in sorted(set(marks.values()))]

    def branch(paths: list[tuple[str, ...]], depth: int) -> Branch:
        """The one that the paths share up to `depth`."""
        mark = marks.get(paths[0][:depth], "")
        longer = (path for path in paths if len(path) > depth)
        groups = (list(group) for _, group in groupby(longer, lambda path: path[depth]))
        name = (paths[0][depth - 1] if depth else "•") + mark
        return Branch(name, [branch(each, depth + 1) for each in groups], FAULT if mark else NODE)

    caption = words("picture.marked_tree", notes=notes) if notes else words("picture.tree")
    return search_tree(caption, branch(sorted(given | wanted) or [()], 0))


PICTURE = Picture(
    lambda problem: bool(re.fullmatch(r"list<(string|list<.*>)>", result_spelling(problem))),
    lambda subject, _: [choices(subject.words, subject.result, subject.expected)],
)
