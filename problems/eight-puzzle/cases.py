from functools import cache
from itertools import combinations

from tromino import Cases, Random, bilingual, reject, require

Board = list[list[int]]
Case = tuple[Board]

GOAL = "123456780"
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
# A path with more moves than there are boards must repeat one. A huge output is not replayed.
MOST_REPLAYED = 181_440

TRAPS = [
    "123456708",  # one move, in which the blank and the tile go opposite ways
    "123450786",
    "123456078",  # the blank starts a row
    "120453786",  # the blank ends a row
    "123045678",  # five moves would do, if the blank could pass from the end of a row to the next
    "413256708",  # the board that looks nearest to the goal is not on a shortest path
    "135408762",  # A* reaches a board by a longer path before it finds the shortest
    "123867405",
]
# An estimate that is only a little too high still gives a shortest path from nearly every board.
# These are exceptions, found by trying A* and IDA* with several ways to order moves and break ties.
OVERESTIMATED = [
    # The blank's distance is counted with the tiles'.
    "203168475",  # IDA*
    "412083765",  # IDA*, with other orders of the moves
    "713246580",  # A* that expands each board once
    "345126780",  # the same, with ties broken by the path
    # The tiles' distances are multiplied by a weight. These hold however ties are broken.
    "701542863",  # 1.25
    "471082563",  # 1.2
    "375218604",  # 1.15
    # Two moves are added for every pair of tiles in linear conflict.
    "853106427",  # A* that expands each board once
    "425173068",  # the same, with ties broken by the board
    "780654123",  # IDA*
    "687504321",  # A* that expands a board again when it finds a shorter path to it
]
# Breadth-first search sees most of the boards on the way from these. They need 27, 30, 31 and 31
# moves, and no board needs more.
FAR = ["504867312", "640857321", "647850321", "867254301"]


def state_of(board: Board) -> str:
    return "".join(str(tile) for row in board for tile in row)


def board_of(state: str) -> Board:
    return [[int(tile) for tile in state[at : at + 3]] for at in (0, 3, 6)]


def slid(state: str, letter: str) -> str:
    """The same state if the blank would leave the board."""
    row, col = divmod(state.index("0"), 3)
    row, col = row + MOVES[letter][0], col + MOVES[letter][1]
    if not (0 <= row < 3 and 0 <= col < 3):
        return state
    tile = state[3 * row + col]
    return state.replace("0", "_").replace(tile, "0").replace("_", tile)


def is_solvable(board: Board) -> None:
    state = state_of(board)
    for number in sorted(GOAL):
        require(number in state, bilingual("the board has no {0}", "棋盘上没有 {0}", number))
    # A move takes a tile past no other or past two, and the goal has no inversion.
    inversions = sum(a > b for a, b in combinations(state.replace("0", ""), 2))
    require(
        inversions % 2 == 0,
        bilingual(
            "the goal cannot be reached, since the tiles have an odd number of inversions",
            "方块的逆序数是奇数，无法到达目标局面",
        ),
    )


def replayed(state: str, path: str) -> str:
    for number, letter in enumerate(path, 1):
        if letter not in MOVES:
            reject(
                bilingual(
                    "move {0} is {1}, but a move is U, D, L or R",
                    "第 {0} 步是 {1}，但每一步只能是 U、D、L 或 R",
                    number,
                    repr(letter),
                )
            )
        after = slid(state, letter)
        if after == state:
            reject(
                bilingual(
                    "move {0} ({1}) takes the blank off the board from {2}",
                    "第 {0} 步（{1}）把空格从 {2} 移出了棋盘",
                    number,
                    letter,
                    divmod(state.index("0"), 3),
                )
            )
        state = after
    return state


def check(board: Board, path: str, shortest: str) -> None:
    lengths = bilingual(
        "its length is {0}, and the shortest solution's is {1}",
        "它用了 {0} 步，而最少只需 {1} 步",
        len(path),
        len(shortest),
    )
    require(
        len(path) <= MOST_REPLAYED,
        bilingual("the result is far too long: {0}", "结果太长：{0}", lengths),
    )
    end = replayed(state_of(board), path)
    require(
        end == GOAL,
        bilingual(
            "the moves end at {0}, which is not the goal",
            "走完之后的局面是 {0}，不是目标局面",
            str(board_of(end)).replace(" ", ""),
        ),
    )
    if len(path) < len(shortest):
        raise AssertionError("a valid solution beats the reference's")
    require(
        len(path) == len(shortest),
        bilingual("the result reaches the goal, but {0}", "结果能到达目标局面，但{0}", lengths),
    )


# handout: begin private
# From this far, breadth-first search sees about 2,000 boards.
MOST_MOVES_IN_SWEEP = 12


@cache
def layer(moves: int) -> tuple[str, ...]:
    """The states that need exactly so many moves."""
    if moves <= 0:
        return (GOAL,) if moves == 0 else ()
    neighbours = {slid(state, letter) for state in layer(moves - 1) for letter in MOVES}
    return tuple(sorted(neighbours.difference(layer(moves - 1), layer(moves - 2))))


def is_near(board: Board) -> bool:
    state = state_of(board)
    return any(state in layer(moves) for moves in range(MOST_MOVES_IN_SWEEP + 1))


def add_inputs(cases: Cases) -> None:
    cases.sweep_filter(is_near)

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return (board_of(TRAPS[index]),)

    @cases.family("near", 4)
    def near(random: Random, index: int) -> Case:
        return (board_of(random.pick(layer(5 + 2 * index))),)

    @cases.family("middle", 7)
    def middle(random: Random, index: int) -> Case:
        return (board_of(random.pick(layer(14 + index))),)

    @cases.family("overestimated", len(OVERESTIMATED))
    def overestimated(random: Random, index: int) -> Case:
        return (board_of(OVERESTIMATED[index]),)

    @cases.family("far", len(FAR))
    def far(random: Random, index: int) -> Case:
        return (board_of(FAR[index]),)

    @cases.sweep
    def few_moves(random: Random) -> Case:
        return (board_of(random.pick(layer(random.between(2, 8)))),)

    # From here on, a search that is guided by an estimate can be misled.
    @cases.sweep
    def more_moves(random: Random) -> Case:
        return (board_of(random.pick(layer(random.between(9, MOST_MOVES_IN_SWEEP)))),)


# handout: end private


def define(cases: Cases) -> None:
    cases.promise(is_solvable)
    cases.checker(check)
    # handout: begin private
    add_inputs(cases)
    # handout: end private
