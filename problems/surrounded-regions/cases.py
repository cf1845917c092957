from tromino import Cases, Random

Cell = tuple[int, int]
Case = tuple[list[list[str]]]
SHAPES = [
    ["X"],
    ["O"],
    ["OO", "OO"],  # has no inside
    ["XXX", "XOX", "XXX"],
    ["OXO", "XOX", "OXO"],  # meets the border only at corners
    ["XXXXX", "XOOOX", "XOXOX", "XOXXX"],  # the way out bends twice
    ["XXXXX", "XOOOX", "XOXOX", "XOOOX", "XXXXX"],  # a surrounded ring
    ["OOOOO", "OXXXO", "OXOXO", "OXXXO", "OOOOO"],  # a safe ring round a surrounded cell
    ["XXXXXXX", "XOXOXOO", "XXXXXXX"],  # wide, so that the two sizes cannot be swapped
    ["XXX", "XOX", "XXX", "XOX", "XXX", "XOX", "XOX"],
]


def drawn(rows: int, columns: int, open_cells: set[Cell]) -> Case:
    return ([["XO"[(row, col) in open_cells] for col in range(columns)] for row in range(rows)],)


def inside(rows: int, columns: int) -> set[Cell]:
    return {(row, col) for row in range(1, rows - 1) for col in range(1, columns - 1)}


def scattered(random: Random, rows: int, columns: int, percent: int) -> Case:
    draws = [random.ints(columns, 1, 100) for _ in range(rows)]
    return ([["XO"[draw <= percent] for draw in line] for line in draws],)


def around(row: int, col: int) -> list[Cell]:
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def door(random: Random, rows: int, columns: int, side: int) -> Cell:
    row, col = random.between(1, rows - 2), random.between(1, columns - 2)
    return [(0, col), (rows - 1, col), (row, 0), (row, columns - 1)][side]


def maze(random: Random, rows: int, columns: int) -> set[Cell]:
    """One thin region that winds and branches, and stays off the border."""
    room, region = inside(rows, columns), set[Cell]()
    pending = [random.pick(sorted(room))]
    while pending:
        cell = pending.pop()
        if cell in room and cell not in region and len(region.intersection(around(*cell))) <= 1:
            region.add(cell)
            pending += random.shuffle(around(*cell))
    return region


def snake(side: int) -> Case:
    """One strip that runs down and up, and has its only way out at one end."""
    strips = {(row, col) for row, col in inside(side, side) if col % 2 == 1}
    turns = {([1, side - 2][col // 2 % 2], col) for col in range(2, side - 1, 2)}
    return drawn(side, side, strips | turns | {(0, 1)})


def define(cases: Cases) -> None:
    most = cases.high("rows(board)")

    @cases.family("shapes", len(SHAPES))
    def shapes(random: Random, index: int) -> Case:
        return ([list(line) for line in SHAPES[index]],)

    # Each side of the border in turn has the only way out.
    @cases.family("one-door", 4)
    def one_door(random: Random, index: int) -> Case:
        rows, columns = [(5, 9), (9, 5), (8, 4), (4, 8)][index]
        return drawn(rows, columns, inside(rows, columns) | {door(random, rows, columns, index)})

    @cases.family("thin", 4)
    def thin(random: Random, index: int) -> Case:
        rows, columns = [(1, most), (most, 1), (4, most), (most, 4)][index]
        return scattered(random, rows, columns, 50)

    @cases.family("maze", 3)
    def winding(random: Random, index: int) -> Case:
        rows, columns = random.ints(2, 15, 30)
        doors = {door(random, rows, columns, side) for side in range(2 * index)}
        return drawn(rows, columns, maze(random, rows, columns) | doors)

    # Near 59 per cent of O, the regions are at their most tangled.
    @cases.family("tangled", 2)
    def tangled(random: Random, index: int) -> Case:
        rows, columns = [(23, 31), (most - 1, most)][index]
        return scattered(random, rows, columns, 57)

    # The largest regions. A search from a cell of the surrounded one cannot stop early.
    @cases.family("one-region", 2)
    def one_region(random: Random, index: int) -> Case:
        return drawn(most, most, inside(most, most)) if index else ([["O"] * most] * most,)

    # No fixed number of passes over the rows can follow the strip to its end.
    @cases.family("snake", 1)
    def long_strip(random: Random, index: int) -> Case:
        return snake(most)

    @cases.sweep
    def small_tangled(random: Random) -> Case:
        rows, columns = random.ints(2, 3, random.pick([5, 8, 13]))
        return scattered(random, rows, columns, random.between(40, 70))

    # With few ways out, a search that skips any one of them is wrong.
    @cases.sweep
    def few_doors(random: Random) -> Case:
        rows, columns = random.ints(2, 3, 8)
        cells = {cell for cell in sorted(inside(rows, columns)) if random.between(0, 3)}
        sides = random.ints(random.between(1, 3), 0, 3)
        return drawn(rows, columns, cells | {door(random, rows, columns, side) for side in sides})

    # A long way out, which may be cut.
    @cases.sweep
    def small_maze(random: Random) -> Case:
        rows, columns = random.ints(2, 5, random.pick([8, 13]))
        region = maze(random, rows, columns)
        if random.between(0, 1):
            region.remove(random.pick(sorted(region)))
        return drawn(rows, columns, region | {door(random, rows, columns, random.between(0, 3))})

    # For a new search from each cell.
    @cases.growth("surrounded")
    def surrounded(random: Random, n: int) -> Case:
        return drawn(n, n, inside(n, n))

    # For a pass over the whole board for each region.
    @cases.growth("chessboard")
    def most_regions(random: Random, n: int) -> Case:
        return ([["XO"[(row + col) % 2] for col in range(n)] for row in range(n)],)

    # For marks that spread by passes over the rows.
    @cases.growth("snake")
    def longest_way_out(random: Random, n: int) -> Case:
        return snake(n)
