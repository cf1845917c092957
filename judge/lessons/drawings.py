"""The pictures that a lesson can draw from data."""

from collections.abc import Iterable, Mapping, Sequence

from judge.lessons.medium import Medium
from judge.lessons.tables import spelt
from judge.messages.errors import InputError
from judge.pictures import arrays, graphs, intervals, points, queens, structures, tiling
from judge.pictures.figure import Figure
from judge.pictures.graph_drawing import Edge
from judge.pictures.marks import Marks
from judge.pictures.search_tree import Branch, search_tree
from judge.values.plain import Value

Items = Iterable[Value]


class Drawings:
    """Each public method is a function of the template. `marked` and `also` are its Marks."""

    def __init__(self, medium: Medium) -> None:
        self._medium = medium

    def array(
        self,
        caption: str,
        values: Sequence[Value],
        pointers: Mapping[str, int | None] | None = None,
        marked: Items = (),
        also: Items = (),
        bars: bool = False,
    ) -> str:
        shown = _within(pointers, -1, len(values))
        return self._drawn(arrays.array(caption, values, shown, _marks(marked, also), bars))

    def grid(
        self,
        caption: str,
        cells: Sequence[Sequence[Value]],
        rows: Items = (),
        columns: Items = (),
        marked: Items = (),
        also: Items = (),
    ) -> str:
        figure = arrays.grid(caption, cells, list(rows), list(columns), _marks(marked, also))
        return self._drawn(figure)

    def intervals(
        self, caption: str, spans: Sequence[Sequence[int]], marked: Items = (), also: Items = ()
    ) -> str:
        return self._drawn(intervals.intervals(caption, spans, _marks(marked, also)))

    def points(
        self, caption: str, places: Sequence[Sequence[int]], marked: Items = (), also: Items = ()
    ) -> str:
        return self._drawn(points.points(caption, places, _marks(marked, also)))

    def chain(
        self,
        caption: str,
        values: list[Value],
        pointers: Mapping[str, int | None] | None = None,
        marked: Items = (),
        also: Items = (),
        cycle: int = -1,
    ) -> str:
        shown, marks = _within(pointers, 0, len(values)), _marks(marked, also)
        return self._drawn(
            structures.chain(self._medium.words, caption, values, cycle, shown, marks)
        )

    def tree(self, caption: str, order: list[Value], marked: Items = (), also: Items = ()) -> str:
        return self._drawn(structures.tree(caption, order or [None], _marks(marked, also)))

    def graph(
        self,
        caption: str,
        edges: Sequence[Sequence[Value]],
        nodes: Items = (),
        directed: bool = False,
        marked: Items = (),
        also: Items = (),
        bold: Items = (),
        like: Sequence[Sequence[Value]] = (),
    ) -> str:
        """Nodes are numbers or names. `bold` has indices of edges. `like` places the nodes."""
        named = sorted({*nodes, *(end for edge in (*edges, *like) for end in edge[:2])})
        number, thick = {node: index for index, node in enumerate(named)}, set(bold)
        lines = [
            Edge(number[a], number[b], "/".join(map(spelt, label)), index in thick)
            for index, (a, b, *label) in enumerate(edges)
        ]
        marks = _marks(map(number.get, marked), map(number.get, also))
        names = dict(enumerate(map(str, named)))
        pairs = [(number[a], number[b]) for a, b, *_ in like]
        figure = graphs.from_edges(caption, list(names), lines, directed, marks, names, pairs)
        return self._drawn(figure)

    def search_tree(self, caption: str, nodes: Sequence[Sequence[Value]]) -> str:
        """Each node is its depth, its name, and perhaps whether it is in `marked` and in `also`."""
        structures.require_few(len(nodes), 200)
        roots: list[Branch] = []
        families = [roots]
        for depth, name, *flags in nodes:
            level = depth - nodes[0][0]
            if not 0 <= level < len(families):
                raise InputError("lesson.bad_depth", name=spelt(name), depth=depth)
            marks, text = Marks(*([True] * bool(flag) for flag in flags)), spelt(name)
            families[level + 1 :] = [[]]
            fill = marks.fill(True, structures.NODE)
            families[level].append(Branch(text, families[-1], fill, marks.spelt(True, text)))
        return self._drawn(
            search_tree(caption, roots[0] if len(roots) == 1 else Branch("•", roots))
        )

    def queens(self, caption: str, board: list[str]) -> str:
        return self._drawn(queens.queens(self._medium.words, caption, board))

    def tiling(self, caption: str, board: list[list[int | None]]) -> str:
        """A square that is None is not covered yet."""
        figure = tiling.tiling(self._medium.words, board)
        figure.caption = caption
        return self._drawn(figure)

    def _drawn(self, figure: Figure) -> str:
        return self._medium.figures([figure])


def _marks(marked: Items, also: Items) -> Marks:
    """JSON and templates give a cell of a grid as a list."""
    return Marks(
        *({tuple(x) if isinstance(x, list) else x for x in items} for items in (marked, also))
    )


def _within(pointers: Mapping[str, int | None] | None, low: int, high: int) -> dict[str, int]:
    shown = {name: at for name, at in (pointers or {}).items() if at is not None}
    for name, at in shown.items():
        if not low <= at <= high:
            raise InputError("lesson.bad_pointer", name=name, at=at, low=low, high=high)
    return shown
