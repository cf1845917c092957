"""A graph that is given as a list of edges, or as lists of neighbours."""

from collections.abc import Mapping, Sequence
from functools import partial

from judge.model.display import columns_of
from judge.pictures import edge_list_of
from judge.pictures.figure import Figure, Picture, Subject, TooLargeError
from judge.pictures.graph_drawing import MOST_EDGES, Edge, draw_graph
from judge.pictures.graph_layout import Pair
from judge.pictures.marks import UNMARKED, Marks, padded
from judge.pictures.structures import label_of, require_few
from judge.values.bounds import names_in
from judge.values.constraints import Constraint
from judge.values.plain import Value

_MOST_NODES = 40


def from_edges(
    caption: str,
    nodes: Sequence[int],
    edges: Sequence[Edge],
    directed: bool,
    marks: Marks = UNMARKED,
    names: Mapping[int, str] | None = None,
    like: Sequence[Pair] = (),
) -> Figure:
    """As text, each node has a line with the nodes that it leads to, and a bold edge has a star."""
    _require_small(len(nodes), len(edges))
    nodes = sorted({*nodes, *(end for edge in edges for end in edge[:2])})
    _require_small(len(nodes), len(edges))
    named = {node: (names or {}).get(node, str(node)) for node in nodes}
    spelt = {node: marks.spelt(node, name) for node, name in named.items()}
    figure, wide = Figure(caption), max(map(columns_of, spelt.values()), default=0)
    back = [Edge(b, a, x, y) for a, b, x, y in edges if a != b and not directed]
    for node in nodes:
        own = sorted(edge for edge in (*edges, *back) if edge.start == node)
        ends = ", ".join(
            named[end] + f" ({label})" * bool(label) + "*" * is_bold
            for _, end, label, is_bold in own
        )
        figure.say(f"{padded(spelt[node], wide)} {'→' if directed else '──'} {ends or '∅'}")
    draw_graph(figure, named, edges, directed, marks, like)
    return figure


def from_neighbours(caption: str, neighbours: list[list[int]]) -> Figure:
    """Nodes count from 1. A wrong result may list an edge at only one end, or an unknown node."""
    require_few(len(neighbours), 100)
    figure, nodes = Figure(caption), range(1, len(neighbours) + 1)
    for node, others in enumerate(neighbours, 1):
        figure.say(f"{node:>3} ── {', '.join(map(str, others)) or '∅'}")
    pairs = {(a, b) for a, others in enumerate(neighbours, 1) for b in others if b in nodes}
    one_way = any((b, a) not in pairs for a, b in pairs)
    edges = [Edge(a, b) for a, b in sorted(pairs) if one_way or a <= b]
    draw_graph(figure, {node: str(node) for node in nodes}, edges, directed=one_way)
    return figure


def _require_small(nodes: int, edges: int) -> None:
    if nodes > _MOST_NODES or edges > MOST_EDGES:
        raise TooLargeError("picture.large_graph", nodes=_MOST_NODES, edges=MOST_EDGES)


def _numbered(edge_list: Constraint, arguments: dict[str, Value]) -> range:
    """The nodes, if an argument bounds an edge's first end. A fixed bound says nothing of them."""
    bounds = next(each.bounds for each in edge_list.levels() if not each.inner)
    if not any(map(names_in, bounds.range or ())):
        return range(0)
    low, high = bounds.ends("range", arguments)
    return range(low, min(high, low + _MOST_NODES) + 1)


def _draw(directed: bool, backwards: bool, subject: Subject, _: int) -> list[Figure]:
    signature, name = subject.problem.signature, edge_list_of(subject.problem)
    arguments = {x.name: v for x, v in zip(signature.parameters, subject.values, strict=True)}
    nodes = _numbered(
        subject.problem.constraints.methods[signature.methods[0].name][name], arguments
    )
    _require_small(len(nodes), len(arguments[name]))
    rows = (row for row in arguments[name] if len(row) >= 2)
    edges = [Edge(a, b, "/".join(map(str, numbers))) for a, b, *numbers in rows]
    edges = [Edge(b, a, label) for a, b, label, _ in edges] if backwards else edges
    code = "picture.prerequisites" if backwards else "picture.graph"
    caption = subject.words(code, name=name, result=label_of(subject.result))
    return [from_edges(caption, nodes, edges, directed)]


def _picture(directed: bool, backwards: bool = False) -> Picture:
    return Picture(lambda problem: bool(edge_list_of(problem)), partial(_draw, directed, backwards))


PICTURES = {
    "undirected": _picture(directed=False),
    "directed": _picture(directed=True),
    "prerequisites": _picture(directed=True, backwards=True),
}
