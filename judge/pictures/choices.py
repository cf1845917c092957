"""The tree of choices behind a set of answers."""

import re
from collections.abc import Sequence
from itertools import groupby

from judge.messages.wording import Wording
from judge.pictures.figure import FAINT, FAULT, Figure, Picture, result_spelling
from judge.pictures.structures import MOST_ITEMS, draw_node, label_of, require_few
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
    figure = Figure(words("picture.marked_tree", notes=notes) if notes else words("picture.tree"))
    nodes: list[tuple[float, float, str, bool]] = []
    leaves = 0

    def grow(paths: list[tuple[str, ...]], depth: int, lead: str, rest: str) -> float:
        """Draws the branch that the paths share up to `depth`. Returns its height on the page."""
        nonlocal leaves
        name = (paths[0][depth - 1] if depth else "•") + marks.get(paths[0][:depth], "")
        longer = [path for path in paths if len(path) > depth]
        groups = [list(group) for _, group in groupby(longer, lambda path: path[depth])]
        lead, rest = lead + name, rest + " " * len(name)
        if not groups:
            figure.say(lead, FAULT if paths[0] in marks else "")
            leaves += 1
        heights = []
        for place, group in enumerate(groups):
            first, last = place == 0, place == len(groups) - 1
            fork = ("───" if last else "─┬─") if first else (" └─" if last else " ├─")
            below = rest + ("   " if last else " │ ")
            heights.append(grow(group, depth + 1, (lead if first else rest) + fork, below))
        y = (heights[0] + heights[-1]) / 2 if heights else 30 * leaves - 14
        for height in heights:
            figure.line((16 + 80 * depth, y), (96 + 80 * depth, height), stroke=FAINT)
        nodes.append((16 + 80 * depth, y, name, paths[0][:depth] in marks))
        return y

    grow(sorted(given | wanted) or [()], 0, "", "")
    for node in nodes:
        draw_node(figure, *node)
    return figure


PICTURE = Picture(
    lambda problem: bool(re.fullmatch(r"list<(string|list<.*>)>", result_spelling(problem))),
    lambda subject, _: [choices(subject.words, subject.result, subject.expected)],
)
