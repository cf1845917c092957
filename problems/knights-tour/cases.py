from tromino import Cases, Random, bilingual, reject, require

Case = tuple[int, int, int]
Square = tuple[int, int]

# Backtracking that tries the fewest onward moves first can be very slow after an unlucky tie. These
# are the starts from which it cannot, up to the board's symmetries. Each has the most calls that it
# makes, found by trying every way to break every tie. From each other start, that is over 290,000.
QUICK_STARTS = {
    5: {(0, 0): 24, (0, 2): 1733, (1, 1): 353, (2, 2): 24},
    6: {(0, 0): 35, (0, 1): 35, (0, 2): 35, (1, 1): 62, (1, 2): 35, (2, 2): 62},
    7: {(1, 1): 351, (3, 3): 399},
    8: {(0, 0): 120_749, (0, 1): 9007, (0, 2): 1961, (0, 3): 52_870, (1, 1): 9460, (2, 2): 8213},
}


def has_tour(n: int, row: int, col: int) -> None:
    # A move changes the colour of the square, and an odd board has one more of the corners' colour.
    require(
        n % 2 == 0 or (row + col) % 2 == 0,
        bilingual(
            "no tour starts at ({0}, {1}): if n is odd, row + col must be even",
            "不存在从 ({0}, {1}) 出发的巡游路线：n 为奇数时，row + col 必须是偶数",
            row,
            col,
        ),
    )


def is_quick(n: int, row: int, col: int) -> bool:
    near, far = sorted([min(row, n - 1 - row), min(col, n - 1 - col)])
    return (near, far) in QUICK_STARTS[n]


def squares_by_step(n: int, board: list[list[int]]) -> dict[int, Square]:
    squares: dict[int, Square] = {}
    for row, line in enumerate(board):
        for col, step in enumerate(line):
            if not 1 <= step <= n * n:
                reject(
                    bilingual(
                        "the square {0} holds {1}, but the steps are 1 to {2}",
                        "格子 {0} 中的数是 {1}，但步数只能是 1 到 {2}",
                        (row, col),
                        step,
                        n * n,
                    )
                )
            if step in squares:
                reject(
                    bilingual(
                        "step {0} is at both {1} and {2}",
                        "第 {0} 步同时出现在 {1} 和 {2}",
                        step,
                        squares[step],
                        (row, col),
                    )
                )
            squares[step] = row, col
    return squares


def check(n: int, row: int, col: int, board: list[list[int]], answer: list[list[int]]) -> None:
    require(
        len(board) == n and all(len(line) == n for line in board),
        bilingual(
            "the board is {0} × {1}, but it must be {2} × {2}",
            "棋盘的大小是 {0} × {1}，但应当是 {2} × {2}",
            len(board),
            len(board[0]) if board else 0,
            n,
        ),
    )
    squares = squares_by_step(n, board)
    require(
        squares[1] == (row, col),
        bilingual(
            "step 1 is at {0}, but the knight starts at {1}",
            "第 1 步在 {0}，但马的起点是 {1}",
            squares[1],
            (row, col),
        ),
    )
    for step in range(1, n * n):
        here, there = squares[step], squares[step + 1]
        if abs((there[0] - here[0]) * (there[1] - here[1])) != 2:
            reject(
                bilingual(
                    "from step {0} at {1} to step {2} at {3} is not a knight's move",
                    "从第 {0} 步的 {1} 到第 {2} 步的 {3} 不符合马的走法",
                    step,
                    here,
                    step + 1,
                    there,
                )
            )


def define(cases: Cases) -> None:
    max_n = cases.high("n")
    starts = [(n, *square) for n, squares in QUICK_STARTS.items() for square in squares]
    cases.promise(has_tour)
    cases.checker(check)
    # The inputs are so few that the sweep holds all those that pass this filter.
    cases.sweep_filter(is_quick)

    @cases.family("each-kind-of-square", len(starts))
    def each_kind_of_square(random: Random, index: int) -> Case:
        n, *square = starts[index]
        row, col = (random.pick([at, n - 1 - at]) for at in random.shuffle(square))
        return n, row, col

    # From the middle of a side, half of all move orders meet a dead end and must go back.
    @cases.family("dead-ends", 4)
    def dead_ends(random: Random, index: int) -> Case:
        return [(5, 0, 2), (5, 2, 0), (5, 2, 4), (5, 4, 2)][index]

    @cases.family("corners", 4)
    def corners(random: Random, index: int) -> Case:
        return max_n, index // 2 * (max_n - 1), index % 2 * (max_n - 1)
