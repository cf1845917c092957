from tromino import Cases, Random

Cell = tuple[int, int]
Case = tuple[list[list[int]]]
SHAPES = [
    ["1"],  # nothing is rotten
    ["202"],  # nothing is fresh
    ["12"],
    ["21112"],  # two waves meet on one orange
    ["211112"],  # two waves meet between two oranges
    ["21", "11"],  # one orange is reached from two sides
    ["20", "01"],  # meets only at a corner
    ["2101"],  # rots if a row wraps round
    ["2", "1", "0", "1"],  # rots if a column wraps round
    ["21011"],  # oranges that are cut off, though each has a neighbour
    ["21110", "00000", "21012"],  # separate parts, of which the first is slowest
    ["101", "101", "101", "112"],  # needs steps left and up
]


def drawn(rows: int, columns: int, oranges: set[Cell], rotten: list[Cell]) -> Case:
    grid = [[int((row, col) in oranges) for col in range(columns)] for row in range(rows)]
    for row, col in rotten:
        grid[row][col] = 2
    return (grid,)


def around(row: int, col: int) -> list[Cell]:
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def full(rows: int, columns: int) -> set[Cell]:
    return {(row, col) for row in range(rows) for col in range(columns)}


def scattered(random: Random, rows: int, columns: int, sources: int) -> Case:
    """Nearly full, so that there are many routes and most oranges are joined."""
    cells = sorted(full(rows, columns))
    oranges = {cell for cell in cells if random.between(0, 5)}
    return drawn(rows, columns, oranges, random.shuffle(cells)[:sources])


def maze(random: Random, rows: int, columns: int) -> set[Cell]:
    """Joined oranges, in thin lines that wind and branch."""
    room, oranges = full(rows, columns), set[Cell]()
    pending = [random.pick(sorted(room))]
    while pending:
        cell = pending.pop()
        if cell in room and cell not in oranges and len(oranges.intersection(around(*cell))) <= 1:
            oranges.add(cell)
            pending += random.shuffle(around(*cell))
    return oranges


def spiral(side: int) -> list[Cell]:
    """One line of oranges from a corner to the middle, which fills over half of the grid."""
    row, col, down, right, line = 0, 0, 0, 1, [(0, 0)]
    for length in [side - 1, *(n for n in range(side - 1, 1, -2) for _ in range(2))]:
        for _ in range(length):
            row, col = row + down, col + right
            line.append((row, col))
        down, right = right, -down
    return line


def define(cases: Cases) -> None:
    side = cases.high("rows(grid)")

    @cases.family("shapes", len(SHAPES))
    def shapes(random: Random, index: int) -> Case:
        return ([list(map(int, line)) for line in SHAPES[index]],)

    @cases.family("one-source", 3)
    def one_source(random: Random, index: int) -> Case:
        rows, columns = [(1, side), (side, 1), (side, side)][index]
        return drawn(rows, columns, full(rows, columns), [(rows - 1, columns - 1)])

    @cases.family("nearly-full", 3)
    def nearly_full(random: Random, index: int) -> Case:
        return scattered(random, 6 + 2 * index, side - index, 2 + index)

    @cases.family("maze", 2)
    def winding(random: Random, index: int) -> Case:
        oranges = maze(random, side, side)
        return drawn(side, side, oranges, random.shuffle(sorted(oranges))[: 1 + 2 * index])

    # Takes far more minutes than there are rows and columns. The last one is cut near its end.
    @cases.family("spiral", 3)
    def long_line(random: Random, index: int) -> Case:
        line = spiral(side)[:: -1 if index else 1]
        return drawn(side, side, set(line) - ({line[-3]} if index == 2 else set()), line[:1])

    # The waves of several sources race each other.
    @cases.sweep
    def few_sources(random: Random) -> Case:
        rows, columns = random.ints(2, 2, random.pick([4, 6, side]))
        return scattered(random, rows, columns, random.between(1, 4))

    # Long routes, with a short cut or a gap.
    @cases.sweep
    def changed_maze(random: Random) -> Case:
        rows, columns = random.ints(2, 3, random.pick([6, side]))
        oranges = maze(random, rows, columns)
        rotten = random.shuffle(sorted(oranges))[: random.between(1, 3)]
        changes = random.shuffle(sorted(full(rows, columns)))[: random.between(0, 3)]
        return drawn(rows, columns, oranges ^ set(changes), rotten)

    # For a pass over the whole grid in each minute.
    @cases.growth("spiral")
    def most_minutes(random: Random, n: int) -> Case:
        return drawn(n, n, set(spiral(n)), [(0, 0)])

    # For a search from each rotten orange.
    @cases.growth("many-sources")
    def many_sources(random: Random, n: int) -> Case:
        return drawn(n, n, full(n, n), [(0, col) for col in range(0, n, 2)])
