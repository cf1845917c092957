"""Queens on a board."""

from itertools import combinations

from judge.messages.wording import Wording
from judge.pictures.figure import (
    FAULT,
    INK,
    Figure,
    Picture,
    Span,
    Subject,
    TooLargeError,
    answers,
    result_spelling,
)

_CROWN = ((9, 27), (6, 12), (13, 19), (18, 8), (23, 19), (30, 12), (27, 27), (9, 27))
_MOST_SIDE = 64


def queens(words: Wording, caption: str, board: list[str]) -> Figure:
    if max([len(board), *map(len, board)]) > _MOST_SIDE:
        raise TooLargeError("picture.large_board", most=_MOST_SIDE)
    placed = [
        (r, c) for r, line in enumerate(board) for c, letter in enumerate(line) if letter == "Q"
    ]
    pairs = [
        (a, b)
        for a, b in combinations(placed[:_MOST_SIDE], 2)
        if a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])
    ]
    attacked = {square for pair in pairs for square in pair}
    figure, side = Figure(words("picture.attackers", caption=caption) if pairs else caption), 36
    for r, line in enumerate(board):
        row: list[Span] = []
        for c, letter in enumerate(line):
            shown = {".": "·", "Q": "Q"}.get(letter, "?")
            row.append(("[Q]", FAULT) if (r, c) in attacked else (f" {shown} ", ""))
            figure.square(c * side, r * side, side, side, "#d9b98c" if (r + c) % 2 else "#f5e8d0")
        figure.rows.append(row)
    for pair in pairs:
        figure.line(
            *(((c + 0.5) * side, (r + 0.5) * side) for r, c in pair), stroke=FAULT, weight=3
        )
    for r, c in placed:
        colour = FAULT if (r, c) in attacked else INK
        figure.line(*((c * side + x, r * side + y) for x, y in _CROWN), stroke=colour, fill=colour)
    return figure


def _draw(subject: Subject, most: int) -> list[Figure]:
    boards = answers(subject, subject.words("picture.board"))[:most]
    return [queens(subject.words, caption, board) for caption, board in boards]


PICTURE = Picture(lambda problem: result_spelling(problem) == "list<list<string>>", _draw)
