"""A tree of choices or of calls, which grows from left to right."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.model.display import columns_of
from judge.pictures.figure import FAINT, FAULT, Figure
from judge.pictures.structures import NODE, draw_node, half_width


class Branch(NamedTuple):
    name: str
    children: "Sequence[Branch]" = ()
    fill: str = NODE
    # Its name in a terminal, if the colour must be put into signs.
    spelt: str = ""


def search_tree(caption: str, root: Branch) -> Figure:
    figure, columns = Figure(caption), _columns(root)
    nodes: list[tuple[float, float, str, str]] = []

    def grow(branch: Branch, depth: int, lead: str, rest: str) -> float:
        """Returns the branch's height on the page."""
        name = branch.spelt or branch.name
        lead, rest = lead + name, rest + " " * columns_of(name)
        if not branch.children:
            figure.say(lead, FAULT if branch.fill == FAULT else "")
        heights = []
        for place, child in enumerate(branch.children):
            first, last = place == 0, place == len(branch.children) - 1
            fork = ("───" if last else "─┬─") if first else (" └─" if last else " ├─")
            below = rest + ("   " if last else " │ ")
            heights.append(grow(child, depth + 1, (lead if first else rest) + fork, below))
        y = (heights[0] + heights[-1]) / 2 if heights else 30 * len(figure.rows) - 14
        for height in heights:
            figure.line((columns[depth], y), (columns[depth + 1], height), stroke=FAINT)
        nodes.append((columns[depth], y, branch.name, branch.fill))
        return y

    grow(root, 0, "", "")
    for node in nodes:
        draw_node(figure, *node)
    return figure


def _columns(root: Branch) -> list[float]:
    """The centre of each level, which is as wide as its longest name."""
    centres, level, edge = [], [root], 3.0
    while level:
        half = max(half_width(each.name) for each in level)
        centres.append(edge + half)
        edge += 2 * half + (54 if any(len(each.children) > 1 for each in level) else 16)
        level = [child for each in level for child in each.children]
    return centres
