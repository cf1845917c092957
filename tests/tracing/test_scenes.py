import pytest
from support import SOLUTIONS

from judge.messages.wording import wording
from judge.pictures.queens import queens
from judge.tracing.outline import walk
from judge.tracing.scenes import scenes

pytestmark = pytest.mark.slow
WORDS = wording("en")


@pytest.fixture
def moments(traced, workspace):
    """Of the calls that have pictures, in order."""

    def of(path, typed):
        slug, name = path.split("/")
        trace = traced(name, (SOLUTIONS / path).read_text(), typed, slug)
        found = scenes(WORDS, workspace.catalog.find(slug), trace)
        return [found[id(call)] for call in walk(trace.tree) if id(call) in found]

    return of


def labels(figure, **style):
    return [text for _, given, text in figure.shapes if text and style.items() <= given.items()]


@pytest.mark.parametrize(
    "path", ["n-queens/reference.cpp", "n-queens/bitmask.cpp", "n-queens-count/sets.py"]
)
def test_queens_are_read_from_a_board_a_mask_or_a_set(moments, path):
    boards = [each.start().lines for each in moments(path, "n = 4")]
    full = [lines for lines in boards if "".join(lines).count("Q") == 4]
    solutions = [".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]
    assert (len(boards), full) == (17, [queens(WORDS, "", each).lines for each in solutions])


def test_the_chessboard_fills_up(moments):
    first = moments("chessboard-cover/plain.py", "2, 0, 1")[0]
    assert labels(first.start()) == []
    assert sorted(labels(first.end())) == sorted("12345" * 3)


def test_the_keypad_shows_the_letters_so_far(moments):
    pictures = [each.start() for each in moments("keypad-combinations/reference.cpp", '"23"')]
    chosen = ["".join(labels(figure, fill="#ffffff")) for figure in pictures]
    assert chosen[:6] == ["", "a", "ad", "ae", "af", "b"]


def test_the_river_shows_the_banks_and_a_broken_rule(moments):
    pictures = [each.start() for each in moments("river-crossing/plain.py", "3, 3, 2")]
    assert labels(pictures[0]) == [*"MMMXXX"]
    assert "outnumbered on the left" in {figure.caption for figure in pictures}


def test_a_state_that_cannot_be_read_is_not_guessed(traced, workspace):
    code = """
        class Solution:
            def totalNQueens(self, n):
                def ways(row):
                    return 1 if row == n else ways(row + 1) + ways(row + 1)
                return ways(0)
    """
    trace = traced("a.py", code, "n = 4", "n-queens-count")
    assert (trace.calls, scenes(WORDS, workspace.catalog.find(trace.problem), trace)) == (32, {})
