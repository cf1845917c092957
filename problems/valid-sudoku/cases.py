from tromino import Cases, Random

Board = list[list[str]]
Input = tuple[Board]
Square = tuple[int, int]

DIGITS = "123456789"
SQUARES = [(row, col) for row in range(9) for col in range(9)]
KINDS = ["row", "column", "box"]


def shared_groups(one: Square, other: Square) -> list[str]:
    same_box = (one[0] // 3, one[1] // 3) == (other[0] // 3, other[1] // 3)
    shared = [one[0] == other[0], one[1] == other[1], same_box]
    return [kind for kind, is_shared in zip(KINDS, shared, strict=True) if is_shared]


PEERS = {
    one: [other for other in SQUARES if other != one and shared_groups(one, other)]
    for one in SQUARES
}


def empty() -> Board:
    return [["."] * 9 for _ in range(9)]


def solved(random: Random) -> Board:
    def lines() -> list[int]:
        return [
            3 * band + x for band in random.shuffle([0, 1, 2]) for x in random.shuffle([0, 1, 2])
        ]

    rows, cols, digits = lines(), lines(), random.shuffle(list(DIGITS))
    return [[digits[(3 * row + row // 3 + col) % 9] for col in cols] for row in rows]


def thinned(random: Random, board: Board, filled: int) -> Board:
    kept = set(random.distinct(filled, 0, 80))
    return [[board[r][c] if 9 * r + c in kept else "." for c in range(9)] for r in range(9)]


def placed_blindly(random: Random, tries: int) -> Board:
    """A valid board, which seldom has a solution once it is half full."""
    board = empty()
    for row, col in random.shuffle(SQUARES.copy())[:tries]:
        taken = {board[r][c] for r, c in PEERS[row, col]}
        board[row][col] = random.pick([digit for digit in DIGITS if digit not in taken] or ["."])
    return board


def with_clash(board: Board, squares: list[Square], digit: str) -> Board:
    """Writes the digit in these squares, and removes it wherever else it would clash with them."""
    for square in squares:
        for row, col in PEERS[square]:
            if board[row][col] == digit:
                board[row][col] = "."
    for row, col in squares:
        board[row][col] = digit
    return board


def partner(random: Random, square: Square, kind: str) -> Square:
    """A square that shares this kind of group with the given one, and no other kind."""
    return random.pick([x for x in PEERS[square] if shared_groups(square, x) == [kind]])


def define(cases: Cases) -> None:
    @cases.family("valid", 5)
    def valid(random: Random, index: int) -> Input:
        return (thinned(random, solved(random), [1, 9, 30, 80, 81][index]),)

    @cases.family("no-solution", 2)
    def no_solution(random: Random, index: int) -> Input:
        return (placed_blindly(random, [60, 81][index]),)

    # The only clash is in the first or the last row, or in the first or the last column.
    @cases.family("ends-of-a-line", 4)
    def ends_of_a_line(random: Random, index: int) -> Input:
        ends = [[(0, 0), (0, 8)], [(8, 0), (8, 8)], [(0, 0), (8, 0)], [(0, 8), (8, 8)]][index]
        return (with_clash(empty(), ends, "1991"[index]),)

    @cases.family("each-box", 9)
    def each_box(random: Random, index: int) -> Input:
        square = index // 3 * 3 + random.between(0, 2), index % 3 * 3 + random.between(0, 2)
        pair = [square, partner(random, square, "box")]
        return (with_clash(thinned(random, solved(random), 3 * index), pair, DIGITS[index]),)

    # Full boards on which just one kind of group is broken.
    @cases.family("full", 3)
    def full(random: Random, index: int) -> Input:
        board, line = solved(random), random.between(0, 8)
        if index == 0:
            board[6][line], board[8][line] = board[8][line], board[6][line]
        elif index == 1:
            board[line][6], board[line][8] = board[line][8], board[line][6]
        else:
            board[5], board[8] = board[8], board[5]
        return (board,)

    # Every group still adds up to 45.
    @cases.family("right-sums", 2)
    def right_sums(random: Random, index: int) -> Input:
        merged = ["456", DIGITS][index]
        return ([["5" if x in merged else x for x in line] for line in solved(random)],)

    # A search for a count of exactly 2 misses these.
    @cases.family("three-copies", 3)
    def three_copies(random: Random, index: int) -> Input:
        line, digit = random.between(0, 2), random.pick(DIGITS)
        squares = [
            [(3 * line, x) for x in (1, 4, 7)],
            [(x, 3 * line) for x in (1, 4, 7)],
            [(3 * line + x, 6 + x) for x in range(3)],
        ][index]
        return (with_clash(empty(), squares, digit),)

    @cases.sweep
    def valid_boards(random: Random) -> Input:
        if random.between(0, 1):
            return (placed_blindly(random, random.pick([3, 8, 20, 50, 81])),)
        return (thinned(random, solved(random), random.pick([2, 5, 15, 40, 72, 81])),)

    @cases.sweep
    def one_clash(random: Random) -> Input:
        board = thinned(random, solved(random), random.pick([0, 0, 6, 30, 81]))
        square = random.pick(SQUARES)
        pair = [square, partner(random, square, random.pick(KINDS))]
        return (with_clash(board, pair, random.pick(DIGITS)),)

    # Two equal digits that just clash or just miss, at the borders of the board and of its boxes.
    @cases.sweep
    def at_the_borders(random: Random) -> Input:
        borders = [0, 0, 2, 3, 5, 6, 8, 8]
        square = random.pick(borders), random.pick(borders)
        if random.between(0, 1):
            other = partner(random, square, random.pick(KINDS))
        else:
            near = [x for x in SQUARES if abs(x[0] - square[0]) < 3 and abs(x[1] - square[1]) < 3]
            other = random.pick([x for x in near if not shared_groups(square, x)] or near)
        return (with_clash(empty(), [square, other], random.pick("19" + DIGITS)),)
