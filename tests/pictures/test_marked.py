"""The pictures that lessons draw from data."""

from xml.etree.ElementTree import fromstring

from hypothesis import given
from hypothesis import strategies as st
from support import write

from judge.messages.wording import wording
from judge.pictures.arrays import array, grid
from judge.pictures.graph_drawing import Edge
from judge.pictures.graphs import from_edges
from judge.pictures.intervals import intervals
from judge.pictures.marks import Marks
from judge.pictures.points import points
from judge.pictures.search_tree import Branch, search_tree
from judge.pictures.structures import chain, tree
from judge.pictures.svg import as_svg

EN = wording("en")


def test_marks_read_without_colour():
    marks = Marks([0], [1])
    assert array("", [5, 12, 7], {"i": 1, "j": 1}, marks).lines == [
        "  0   1   2",
        " [5](12)  7",
        "      ↑i, j",
    ]
    assert grid("", [[1, None]], ["r"], "ab", Marks([(0, 0)])).lines == ["    a  b", "r │[1] ·"]
    assert intervals("", [[1, 3], [2, 4]], marks).lines == ["├━━━┤ 1, 3", "  ├┄┄┄┤ 2, 4", "1 2 3 4"]
    assert chain(EN, "", [4, 5], -1, {"p": 2}, marks).lines == ["[4] → (5) → null", " " * 12 + "↑p"]
    assert tree("", [1, 0], marks).lines == [" ┌──(1)", "[0]"]
    assert points("", [[0, 0], [1, 1]], marks).lines == ["  1  · (●)", "  0 [●] ·", "     0  1"]
    named = from_edges("", [], [Edge(0, 1, "7", True)], True, marks, {0: "a", 1: "b"})
    assert named.lines == ["[a] → b (7)*", "(b) → ∅"]


def test_a_search_tree_lines_up_under_wide_characters():
    root = Branch("根", [Branch("a"), Branch("b", [Branch("c")])])
    assert search_tree("", root).lines == ["根─┬─a", "   └─b───c"]


@given(st.lists(st.integers(-99, 99), min_size=1, max_size=9), st.data())
def test_every_pointer_stands_under_its_item(values, data):
    places = st.integers(0, len(values) - 1)
    pointers = data.draw(st.dictionaries(st.sampled_from(["low", "mid", "high"]), places))
    _, cells, *below = array("", values, pointers).lines
    seen = {}
    for line in below:
        for column in (column for column, sign in enumerate(line) if sign == "↑"):
            names = line[column + 1 :].split("↑")[0].strip().split(", ")
            seen |= dict.fromkeys(names, len(cells[: column + 1].split()) - 1)
            assert cells[column].isdigit()
    assert seen == pointers


@given(st.lists(st.lists(st.integers(-(10**9), 10**9), min_size=2, max_size=2), max_size=5))
def test_intervals_keep_the_order_of_their_ends(spans):
    figure = intervals("", spans)
    starts = [len(line) - len(line.lstrip()) for line in figure.lines[:-1]]
    by_column = [min(span) for _, span in sorted(zip(starts, spans, strict=True))]
    assert by_column == sorted(map(min, spans))


@given(st.lists(st.text(max_size=3), max_size=3))
def test_any_text_stays_text(texts):
    figures = [
        array("a", texts, dict.fromkeys(texts, 0)),
        grid("b", [texts], texts, texts),
        search_tree("c", Branch("", [*map(Branch, texts)])),
    ]
    assert len(fromstring(as_svg(figures)).findall("{*}g")) == len(figures)
    assert not any("\x1b" in line for figure in figures for line in figure.lines)


def test_a_failure_shows_the_wrong_interval(cli):
    write(cli.folder / "a.py", "def merge(intervals):\n    return [[1, 3]]\n")
    shown = cli("run", "merge-intervals", "a.py", "--input", "[[1,4],[2,3]]").stdout
    assert "├─────┤ 1, 4" in shown and "├━━━┤ 1, 3" in shown
