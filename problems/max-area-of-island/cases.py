from tromino import Cases, Random

Cell = tuple[int, int]
Case = tuple[list[list[int]]]
SHAPES = [
    ["101", "101", "111"],  # needs a step up
    ["001", "001", "111"],  # needs a step left
    ["101", "010", "101"],  # meets only at corners
    ["010", "111", "010"],  # branches, so no single route covers it
    ["11111", "10001", "10101", "10001", "11111"],  # the lake and its island do not count
    ["1001", "1001"],  # joins if a row wraps round
    ["11", "00", "11"],  # joins if a column wraps round
    ["11110111", "00000111", "11111000"],  # the largest island is not the widest
]


def drawn(rows: int, columns: int, land: set[Cell]) -> Case:
    return ([[int((row, col) in land) for col in range(columns)] for row in range(rows)],)


def scattered(random: Random, rows: int, columns: int, percent: int) -> Case:
    return ([[int(draw <= percent) for draw in random.ints(columns, 1, 100)] for _ in range(rows)],)


def around(row: int, col: int) -> list[Cell]:
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def grown(random: Random, room: set[Cell], area: int) -> set[Cell]:
    """An island within `room`, which is smaller than `area` only if it runs out of space."""
    island: set[Cell] = set()
    shore = [random.pick(sorted(room))]
    while shore and len(island) < area:
        cell = shore.pop(random.between(0, len(shore) - 1))
        if cell in room and cell not in island:
            island.add(cell)
            shore += around(*cell)
    return island


def rivals(random: Random, rows: int, columns: int, area: int) -> Case:
    """Islands of nearly the same area, so that an error of one cell changes the answer."""
    room = {(row, col) for row in range(rows) for col in range(columns)}
    land: set[Cell] = set()
    for lead in [1, 0, 0, 0]:
        if room:
            island = grown(random, room, area + lead)
            land |= island
            room -= island.union(*(around(*cell) for cell in island))
    return drawn(rows, columns, land)


def snake(side: int) -> Case:
    land = {(row, col) for row in range(side) for col in range(0, side, 2)}
    return drawn(side, side, land | {(col // 2 % 2 * (side - 1), col) for col in range(1, side, 2)})


def define(cases: Cases) -> None:
    side = cases.high("rows(grid)")

    @cases.family("shapes", len(SHAPES))
    def shapes(random: Random, index: int) -> Case:
        return ([list(map(int, line)) for line in SHAPES[index]],)

    @cases.family("narrow-lead", 5)
    def narrow_lead(random: Random, index: int) -> Case:
        sizes = [(4, 7, 3), (9, 5, 6), (12, 13, 20), (24, 28, 127), (30, 32, 255)]
        return rivals(random, *sizes[index])

    @cases.family("thin", 2)
    def thin(random: Random, index: int) -> Case:
        rows, columns = [(1, side), (side, 1)][index]
        return scattered(random, rows, columns, 75)

    # The only land is in the last row or the last column, or both.
    @cases.family("far-corner", 3)
    def far_corner(random: Random, index: int) -> Case:
        return drawn(5, 8, {[(0, 7), (4, 0), (4, 7)][index]})

    # Near 59 per cent of land, the islands are at their most tangled.
    @cases.family("tangled", 2)
    def tangled(random: Random, index: int) -> Case:
        rows, columns = [(side, 19), (side - 1, side)][index]
        return scattered(random, rows, columns, 62)

    # One strip of land, which no fixed number of passes over the rows can follow to its end.
    @cases.family("snake", 1)
    def long_strip(random: Random, index: int) -> Case:
        return snake(side)

    @cases.sweep
    def small_tangled(random: Random) -> Case:
        rows, columns = random.ints(2, 2, random.pick([5, 8, 13]))
        return scattered(random, rows, columns, random.between(45, 80))

    @cases.sweep
    def small_rivals(random: Random) -> Case:
        rows, columns = random.ints(2, 3, 9)
        return rivals(random, rows, columns, random.between(1, rows * columns // 3))

    # A thin island that winds and branches, so that its parts join late. It may be cut once.
    @cases.sweep
    def maze(random: Random) -> Case:
        rows, columns = random.ints(2, 4, random.pick([7, 12]))
        land: set[Cell] = set()
        pending = [(random.between(0, rows - 1), random.between(0, columns - 1))]
        while pending:
            row, col = pending.pop()
            is_free = 0 <= row < rows and 0 <= col < columns and (row, col) not in land
            if is_free and len(land.intersection(around(row, col))) <= 1:
                land.add((row, col))
                pending += random.shuffle(around(row, col))
        if random.between(0, 1):
            land.remove(random.pick(sorted(land)))
        return drawn(rows, columns, land)

    # For a new search from each cell.
    @cases.growth("all-land")
    def all_land(random: Random, n: int) -> Case:
        return ([[1] * n] * n,)

    # For a pass over the whole grid for each island.
    @cases.growth("chessboard")
    def most_islands(random: Random, n: int) -> Case:
        return ([[(row + col) % 2 for col in range(n)] for row in range(n)],)

    # For labels that spread by passes over the rows.
    @cases.growth("snake")
    def longest_island(random: Random, n: int) -> Case:
        return snake(n)
