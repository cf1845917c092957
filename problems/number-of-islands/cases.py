from tromino import Cases, Random

Case = tuple[list[list[str]]]
SHAPES = [
    ["101", "101", "111"],  # needs a step up
    ["001", "001", "111"],  # needs a step left
    ["101", "010", "101"],  # meets only at corners
    ["11111", "10001", "10101", "10001", "11111"],  # an island in a lake
    ["1001", "1001"],  # joins if a row wraps round
    ["11", "00", "11"],  # joins if a column wraps round
    ["1010101", "1010101", "1111111"],  # several parts that join late
]


def scattered(random: Random, rows: int, columns: int, percent: int) -> Case:
    draws = [random.ints(columns, 1, 100) for _ in range(rows)]
    return ([["1" if draw <= percent else "0" for draw in line] for line in draws],)


def drawn(rows: int, columns: int, land: set[tuple[int, int]]) -> Case:
    return ([["01"[(row, col) in land] for col in range(columns)] for row in range(rows)],)


def around(row: int, col: int) -> list[tuple[int, int]]:
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def define(cases: Cases) -> None:
    max_rows = cases.high("rows(grid)")
    max_columns = cases.high("columns(grid)")

    @cases.family("shapes", len(SHAPES))
    def shapes(random: Random, index: int) -> Case:
        return ([list(line) for line in SHAPES[index]],)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> Case:
        return scattered(random, 3 + 2 * index, random.between(3, 20), 40 + 4 * index)

    @cases.family("thin", 2)
    def thin(random: Random, index: int) -> Case:
        rows, columns = [(1, max_columns), (max_rows, 1)][index]
        return scattered(random, rows, columns, 60)

    # Near 59 per cent of land, the islands are at their most tangled.
    @cases.family("tangled", 2)
    def tangled(random: Random, index: int) -> Case:
        return scattered(random, max_rows, max_columns - index, 58 + 4 * index)

    @cases.family("chessboard", 1)
    def chessboard(random: Random, index: int) -> Case:
        return ([[str((row + col) % 2) for col in range(max_columns)] for row in range(max_rows)],)

    @cases.family("comb", 1)
    def comb(random: Random, index: int) -> Case:
        grid = [["0" if row % 2 else "1"] * max_columns for row in range(max_rows)]
        for row in range(1, max_rows, 2):
            grid[row][random.pick([0, max_columns - 1])] = "1"
        return (grid,)

    # One strip of land, which no fixed number of passes over the rows can follow to its end.
    @cases.family("spiral", 1)
    def spiral(random: Random, index: int) -> Case:
        side = min(max_rows, max_columns) // 4 * 2 + 1
        row, col, down, right, land = 0, 0, 0, 1, {(0, 0)}
        for length in [side - 1, *(n for n in range(side - 1, 0, -2) for _ in range(2))]:
            for _ in range(length):
                row, col = row + down, col + right
                land.add((row, col))
            down, right = right, -down
        return drawn(side, side, land)

    # Teeth of rising or falling height on a thick base. A scan joins their roots into one chain.
    @cases.family("stairs", 2)
    def stairs(random: Random, index: int) -> Case:
        teeth = 40
        tops = list(range(teeth))[:: 1 if index else -1]
        land = {(row, 2 * at) for at, top in enumerate(tops) for row in range(top, teeth)}
        land |= {(row, col) for row in (teeth, teeth + 1) for col in range(2 * teeth)}
        return drawn(teeth + 2, 2 * teeth, land)

    @cases.sweep
    def small_tangled(random: Random) -> Case:
        rows, columns = random.ints(2, 3, random.pick([6, 9, 14]))
        return scattered(random, rows, columns, random.between(50, 75))

    # A thin island that winds and branches, so that its parts join late. It may be cut once.
    @cases.sweep
    def maze(random: Random) -> Case:
        rows, columns = random.ints(2, 4, random.pick([7, 9, 13]))
        land: set[tuple[int, int]] = set()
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

    # Rings that cross or hold each other: parts meet twice, and lakes upset a count of corners.
    @cases.sweep
    def rings(random: Random) -> Case:
        rows, columns = random.ints(2, 4, 10)
        land = {(random.between(0, rows - 1), random.between(0, columns - 1)) for _ in range(3)}
        for _ in range(random.between(1, 3)):
            top, bottom = sorted(random.distinct(2, 0, rows - 1))
            left, right = sorted(random.distinct(2, 0, columns - 1))
            land ^= {(row, col) for row in range(top + 1, bottom) for col in (left, right)}
            land |= {(row, col) for row in (top, bottom) for col in range(left, right + 1)}
        return drawn(rows, columns, land)

    # The largest island, with the most routes to each cell.
    @cases.growth("all-land")
    def all_land(random: Random, n: int) -> Case:
        return ([["1"] * n] * n,)

    # For a pass over the whole grid for each island.
    @cases.growth("chessboard")
    def most_islands(random: Random, n: int) -> Case:
        return ([[str((row + col) % 2) for col in range(n)] for row in range(n)],)

    # One strip that runs down and up, along which a label needs many passes over the rows.
    @cases.growth("snake")
    def snake(random: Random, n: int) -> Case:
        land = {(row, col) for row in range(n) for col in range(0, n, 2)}
        return drawn(n, n, land | {(col // 2 % 2 * (n - 1), col) for col in range(1, n, 2)})
