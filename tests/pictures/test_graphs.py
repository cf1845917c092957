"""Pictures of graphs, read back from their SVG as a person would read them."""

import math
import re
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.bank.documents import statement
from judge.bank.manifest import load
from judge.messages.errors import InputError
from judge.messages.wording import LOCALES, wording
from judge.pictures import NAMES
from judge.pictures.figure import Subject, TooLargeError
from judge.pictures.graph_drawing import Edge
from judge.pictures.graphs import from_edges, from_neighbours
from judge.pictures.scene import scene
from judge.pictures.svg import bare_svg

ends = st.integers(0, 7)
pairs = st.lists(st.tuples(ends, ends), max_size=12)


class Seen:
    def __init__(self, figure):
        root = fromstring(bare_svg(figure))
        texts = root.findall("{*}text")
        self.nodes = {
            int(each.text): (float(each.get("x")), float(each.get("y")) - 5)
            for each in texts
            if each.get("fill") == texts[-1].get("fill")
        }
        self.paths, self.arrows = [], []
        for each in root.findall("{*}polyline"):
            points = [tuple(map(float, at.split(","))) for at in each.get("points").split()]
            if each.get("fill") == "none":
                self.paths.append(points)
            else:
                self.arrows.append((self.node_at(self.paths[-1][0]), self.node_at(points[0])))
        self.lines = [sorted((self.node_at(p[0]), self.node_at(p[-1]))) for p in self.paths]

    def node_at(self, point):
        (node,) = (node for node, at in self.nodes.items() if math.dist(at, point) < 17)
        return node


def drawn(problem, *values):
    return scene(Subject(problem, list(values), 0, 0, wording("en")), 1)[0]


@given(pairs, st.booleans(), st.sampled_from(["", "42"]))
def test_every_node_and_edge_is_drawn_apart_and_within_the_picture(edges, directed, label):
    figure = from_edges("", range(8), [Edge(a, b, label) for a, b in edges], directed)
    seen = Seen(figure)
    assert sorted(seen.nodes) == list(range(8))
    assert seen.lines == list(map(sorted, edges)) and seen.arrows == edges * directed
    assert all(math.dist(a, b) > 50 for a, b in combinations(seen.nodes.values(), 2))
    assert len({frozenset(path) for path in seen.paths}) == len(edges)
    for x, y in (point for path in seen.paths for point in path):
        assert 0 <= x <= figure.width and 0 <= y <= figure.height
        assert all(math.dist((x, y), at) > 13 for at in seen.nodes.values())


@given(pairs, st.permutations(range(8)))
def test_without_a_cycle_every_arrow_points_down(edges, names):
    edges = [Edge(names[min(pair)], names[max(pair)]) for pair in edges if pair[0] != pair[1]]
    nodes = Seen(from_edges("", range(8), edges, directed=True)).nodes
    assert all(nodes[a][1] < nodes[b][1] for a, b, *_ in edges)


@given(pairs.filter(bool), pairs)
def test_a_picture_that_is_like_another_keeps_its_places(earlier, later):
    def offsets(edges, like):
        figure = from_edges("", range(8), [Edge(*pair) for pair in edges], True, like=like)
        nodes = Seen(figure).nodes
        return [complex(*nodes[node]) - complex(*nodes[0]) for node in range(8)]

    assert offsets(later, like=earlier) == pytest.approx(offsets(earlier, like=()), abs=0.3)


def test_an_arrow_leads_from_a_prerequisite_to_its_course(workspace):
    figure = drawn(workspace.catalog.find("course-schedule"), 3, [[0, 1]])
    assert figure.lines == ["0 → ∅", "1 → 0", "2 → ∅"] and Seen(figure).arrows == [(1, 0)]


def test_nodes_count_from_their_bound_and_a_third_number_is_a_weight(workspace):
    figure = drawn(workspace.catalog.find("network-delay-time"), [[1, 2, 70]], 3, 1)
    assert figure.lines == ["1 → 2 (70)", "2 → ∅", "3 → ∅"] and ">70<" in bare_svg(figure)


def test_an_undirected_edge_is_listed_at_both_ends_and_a_large_graph_is_refused(workspace):
    problem = workspace.catalog.find("graph-valid-tree")
    assert drawn(problem, 2, [[1, 0]]).lines == ["0 ── 1", "1 ── 0"]
    for values in ((41, []), (2, [[0, 1]] * 101)):
        with pytest.raises(TooLargeError):
            drawn(problem, *values)


def test_a_copy_that_links_one_way_gets_arrows():
    assert Seen(from_neighbours("", [[2], [1]])).arrows == []
    assert Seen(from_neighbours("", [[2], []])).arrows == [(1, 2)]


def test_a_fixed_bound_adds_no_nodes_and_a_problem_without_edges_is_refused(bank):
    manifest = """
        format = 1
        title = { en = "Edges" }
        signature = "f(edges: grid<long>) -> int"
        picture = "directed"
        bounds.edges = { rows = [1, 9], columns = [4, 4], items = { range = [1, 999] } }
    """
    problem = load(bank.root, bank.add("edges", manifest))
    assert drawn(problem, [[7, 9, 5, 2]]).lines == ["7 → 9 (5/2)", "9 → ∅"]
    flat = manifest.replace("grid", "list").replace("rows", "length")
    with pytest.raises(InputError, match="lists the edges"):
        load(bank.root, bank.add("flat", flat.replace("columns = [4, 4], ", "")))


@pytest.mark.parametrize("locale", LOCALES)
def test_a_statement_shows_its_graph(workspace, locale):
    assert "3 → 0, 1" in statement(workspace.catalog.find("course-schedule"), locale)


@pytest.mark.parametrize("locale", LOCALES)
def test_no_caption_names_a_mark_that_only_a_terminal_shows(locale):
    for name in NAMES:
        assert not re.search(r"[#\[·∅─~]", wording(locale)(f"picture.in_statement.{name}"))
