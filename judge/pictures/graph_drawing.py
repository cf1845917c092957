"""Draws a graph's nodes and edges. An edge bends to pass a node, or another edge of its pair."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, filterfalse, islice
from typing import NamedTuple

from judge.pictures.figure import INK, PAPER, Figure, text_width
from judge.pictures.graph_layout import Pair, Places, layout
from judge.pictures.marks import POINTER_INK, UNMARKED, Marks
from judge.pictures.structures import NODE, draw_node, half_width

# With more, edges stay straight, since looking for a way round each node would be slow.
MOST_EDGES = 100
_HALF_HEIGHT, _BEND, _PIECES = 13, 16, 20
_BOLD_INK = "#bc4c00"
_Path = list[complex]


class Edge(NamedTuple):
    start: int
    end: int
    label: str = ""
    is_bold: bool = False


def draw_graph(
    figure: Figure,
    nodes: Mapping[int, str],
    edges: Sequence[Edge],
    directed: bool,
    marks: Marks = UNMARKED,
    like: Sequence[Pair] = (),
) -> None:
    """Adds only the shapes. `nodes` has the name of every end of an edge.

    With `like`, the nodes stand where they would if those were the edges.
    """
    half = max(map(half_width, ["", *nodes.values()]))
    widest = max((text_width(edge.label) for edge in edges), default=0)
    step = 2 * half + (52 + widest if widest else 40)
    step *= 1.6 if widest and len(edges) > 2 * len(nodes) else 1
    pairs = like or [edge[:2] for edge in edges]
    places = {node: at * step for node, at in layout(nodes, pairs, directed).items()}
    paths = list(_paths(nodes, places, edges, half))
    labels = list(_label_places(edges, paths, places))
    # Bends, loops and labels may reach past the nodes.
    corners = [at - complex(half, _HALF_HEIGHT) for at in places.values()]
    corners += [at for path in paths for at in path]
    corners += [at - complex(text_width(text) / 2 + 2, 9) for at, text in labels]
    left = min((at.real for at in corners), default=0)
    origin = complex(left - 2, min((at.imag for at in corners), default=0) - 2)

    def point(at: complex) -> tuple[float, float]:
        return round((at - origin).real, 1), round((at - origin).imag, 1)

    for edge, path in zip(edges, paths, strict=True):
        ink, weight = (_BOLD_INK, 3.5) if edge.is_bold else (INK, 1.5)
        figure.line(*map(point, path), stroke=ink, weight=weight)
        if directed:
            tip, back = path[-1], 8 * _unit(path[-2] - path[-1])
            barbs = tip + back * (1 + 0.45j), tip + back * (1 - 0.45j)
            figure.line(*map(point, (tip, *barbs, tip)), stroke=ink, fill=ink)
    for at, text in labels:
        wide = text_width(text) + 4
        figure.square(*point(at - complex(wide / 2, 8)), wide, 16, PAPER)
        figure.label(*point(at), text, POINTER_INK)
    for node, at in places.items():
        draw_node(figure, *point(at), nodes[node], marks.fill(node, NODE))
    figure.width, figure.height = figure.width + 2, figure.height + 2


def _paths(
    nodes: Mapping[int, str], places: Places, edges: Sequence[Edge], half: float
) -> Iterator[_Path]:
    """Each from the rim of its start to the rim of its end."""
    between = Counter((min(edge[:2]), max(edge[:2])) for edge in edges)
    obstacles = list(places.values()) if len(edges) <= MOST_EDGES else []
    bends, side = {}, 1
    for (low, high), wanted in between.items():
        bends[low, high] = _bends(places[low], places[high], wanted, side, obstacles, half)
        # Edges that go round the same nodes cross less if they take turns at each side.
        side = -side if bends[low, high][0] else side
    for start, end, *_ in edges:
        low, high = sorted((start, end))
        bend = bends[low, high].pop(0)
        if start == end:
            others = [places[a + b - start] for a, b in between if a != b and start in (a, b)]
            path = _loop(places[start], others, bend + half)
        elif not bend:
            path = [places[start], (places[start] + places[end]) / 2, places[end]]
        else:
            path = _curve(places[low], places[high], bend)[:: 1 if start == low else -1]
        path = _up_to_rim(_up_to_rim(path, nodes[end])[::-1], nodes[start])[::-1]
        yield path if bend else [path[0], path[-1]]


def _bends(
    start: complex, end: complex, wanted: int, side: int, nodes: list[complex], half: float
) -> list[int]:
    """How far the middle of each edge between these places lies from the straight line."""
    if start == end:
        return [2 * _BEND * turn for turn in range(1, wanted + 1)]
    others = [at for at in nodes if at not in (start, end)]

    def hits_node(bend: int) -> bool:
        path = _curve(start, end, bend) if others else []
        return any(abs(at - other) < half + 9 for other in others for at in path)

    both_ways = (way * _BEND * turn for turn in count(1) for way in (side, -side))
    tried = [*([0] if wanted % 2 else []), *islice(both_ways, wanted + 12)]
    clear = list(islice(filterfalse(hits_node, tried), wanted))
    return [*clear, *(bend for bend in tried if bend not in clear)][:wanted]


def _curve(start: complex, end: complex, bend: float) -> _Path:
    pieces = max(_PIECES, min(3 * _PIECES, int(abs(end - start) / 12)))
    side = 4j * bend * _unit(end - start)
    shares = (piece / pieces for piece in range(pieces + 1))
    return [start + (end - start) * t + side * t * (1 - t) for t in shares]


def _loop(centre: complex, neighbours: list[complex], reach: float) -> _Path:
    """On the side that is furthest from the node's other edges."""
    ways = [_unit(at - centre) for at in neighbours]
    sides = map(_unit, (1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j))
    out = reach * max(sides, key=lambda side: min((abs(side - way) for way in ways), default=0))
    shares = (piece / _PIECES for piece in range(_PIECES + 1))
    return [centre + out * 4 * t * (1 - t) * (0.85 + 0.8j * (2 * t - 1)) for t in shares]


def _up_to_rim(path: _Path, name: str) -> _Path:
    """The path ends at the node's centre. A node is a line with round ends, as draw_node has it."""
    centre, flat = path[-1], half_width(name) - _HALF_HEIGHT

    def is_inside(at: complex) -> bool:
        across = max(0, abs((at - centre).real) - flat)
        return abs(complex(across, (at - centre).imag)) < _HALF_HEIGHT + 1.5

    path = list(path)
    while len(path) > 2 and is_inside(path[-2]):
        path.pop()
    outside, inside = path[-2], path[-1]
    for _ in range(8):
        middle = (outside + inside) / 2
        outside, inside = (outside, middle) if is_inside(middle) else (middle, inside)
    return [*path[:-1], inside]


def _label_places(
    edges: Sequence[Edge], paths: list[_Path], places: Places
) -> Iterator[tuple[complex, str]]:
    """Near the middle of its edge, but away from other edges and labels."""
    if not any(edge.label for edge in edges):
        return
    dots = [path if len(path) > 2 else _curve(path[0], path[1], 0) for path in paths]
    taken = list(places.values())
    for edge, own in zip(edges, dots, strict=True):
        tried = [own[round(share * (len(own) - 1))] for share in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2)]
        reach = max(abs(at - tried[0]) for at in tried) + 14
        others = [x for path in dots if path is not own for x in path if abs(x - tried[0]) < reach]
        rooms = [
            min([14, *(abs(at - x) for x in others), *(abs(at - x) / 2 for x in taken)])
            for at in tried
        ]
        taken.append(tried[rooms.index(max(rooms))])
        yield taken[-1], edge.label


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1
