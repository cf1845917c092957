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
