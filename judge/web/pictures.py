"""An input and its result as pictures for the page, some of which can be played with."""

from contextlib import suppress

from markupsafe import Markup
from msgspec import Struct

from judge.messages.errors import InputError
from judge.model.notation import parse_input, parse_output, show_input
from judge.model.problem import Problem
from judge.model.report import Transcript
from judge.model.values import Input, Value
from judge.pictures.figure import TooLargeError, bare_svg
from judge.pictures.river import Step, steps
from judge.pictures.scene import answers, is_pictorial, scene

_MOST_CHARACTERS = 200_000


class Board(Struct, frozen=True):
    """A tiling whose special square can be moved."""

    rows: int
    columns: int
    row: int
    column: int
    # The input, with ROW and COLUMN in place of the square.
    input: str


class Pictures(Struct, frozen=True):
    # Each with its caption.
    figures: list[tuple[str, Markup]] = []
    plans: list[tuple[str, list[Step]]] = []
    board: Board | None = None


def pictures(problem: Problem, values: Input, result: Value, due: Value, most: int) -> Pictures:
    """Raises TooLargeError."""
    if problem.manifest.picture == "river":
        plans = answers(problem, result, due)[:most]
        monks, monsters, capacity = values
        return Pictures(plans=[(name, steps(monks, monsters, capacity, p)) for name, p in plans])
    figures = scene(problem, values, result, due, most)
    if result != due and problem.typed.result.kind in ("TreeNode", "GraphNode"):
        figures.append(scene(problem, values, due, due, most)[-1])
        figures[-1].caption = "expected"
    drawn = [(each.caption, Markup(bare_svg(each))) for each in figures]
    return Pictures(drawn, board=_board(problem, values, result, due))


def pictures_of(problem: Problem, shown: Transcript) -> Pictures | None:
    """Reads the notation back, so that a report from the history is drawn like a fresh one."""
    texts = shown.input, shown.actual, shown.expected
    if problem.signature and is_pictorial(problem) and max(map(len, texts)) <= _MOST_CHARACTERS:
        with suppress(InputError, TooLargeError):
            values = parse_input(problem.signature, shown.input)
            result, due = (parse_output(problem.signature, values, text) for text in texts[1:])
            return pictures(problem, values, result, due, most=1)
    return None


def _board(problem: Problem, values: Input, result: Value, due: Value) -> Board | None:
    """Only if the last two arguments are the place of the 0, and the result has the right size."""
    if problem.manifest.picture != "tiling" or list(map(len, result)) != list(map(len, due)):
        return None
    holes = [[r, c] for r, line in enumerate(due) for c, number in enumerate(line) if number == 0]
    if holes != [list(values[-2:])]:
        return None
    text = show_input(problem.typed, [*values[:-2], "ROW", "COLUMN"])
    blank = text.replace('"ROW"', "ROW").replace('"COLUMN"', "COLUMN")
    return Board(len(due), len(due[0]), holes[0][0], holes[0][1], blank)
