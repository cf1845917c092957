from tromino import Cases, Random, bilingual, require

Cell = tuple[int, int]
Case = tuple[list[list[int]]]
WALL, GATE, EMPTY = -1, 0, 2**31 - 1
VALUE_OF = {"#": WALL, "G": GATE, ".": EMPTY}
SHAPES = [
    ["#"],
    ["G"],
    ["."],
    ["..", ".."],  # has no gate
    ["GG.", "GG#"],  # gates that touch must stay gates
    ["G...G"],  # two waves meet in one room
    ["G....G"],  # two waves meet between two rooms
    ["G#", "#."],  # meets only at a corner
    ["G.#.."],  # is reached if a row wraps round
    ["G", ".", "#", ".", "."],  # is reached if a column wraps round
    ["...", ".#.", "G#."],  # the way leads up, along and down
    ["G....", "####.", "G#...", ".#.##"],  # the gate that looks nearest is behind a wall
]


def drawn(rows: int, columns: int, floor: set[Cell], gates: list[Cell]) -> Case:
    rooms = [[EMPTY if (r, c) in floor else WALL for c in range(columns)] for r in range(rows)]
    for row, col in gates:
        rooms[row][col] = GATE
    return (rooms,)


def around(row: int, col: int) -> list[Cell]:
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def full(rows: int, columns: int) -> set[Cell]:
    return {(row, col) for row in range(rows) for col in range(columns)}


def anywhere(random: Random, rows: int, columns: int, count: int) -> list[Cell]:
    return [divmod(at, columns) for at in random.ints(count, 0, rows * columns - 1)]


def scattered(random: Random, rows: int, columns: int, walls: int, gates: int) -> Case:
    floor = full(rows, columns).difference(anywhere(random, rows, columns, walls))
    return drawn(rows, columns, floor, anywhere(random, rows, columns, gates))


def maze(random: Random, rows: int, columns: int) -> set[Cell]:
    """Joined corridors that wind and branch."""
    room, floor = full(rows, columns), set[Cell]()
    pending = anywhere(random, rows, columns, 1)
    while pending:
        cell = pending.pop()
        if cell in room and cell not in floor and len(floor.intersection(around(*cell))) <= 1:
            floor.add(cell)
            pending += random.shuffle(around(*cell))
    return floor


def snake(side: int) -> Case:
    """One corridor that runs down and up, with a gate at its start."""
    strips = {(row, col) for row in range(side) for col in range(0, side, 2)}
    turns = {([side - 1, 0][col // 2 % 2], col) for col in range(1, side, 2)}
    return drawn(side, side, strips | turns, [(0, 0)])


def gates_above(side: int) -> Case:
    """Many gates that all reach the same rooms, most of which are far from every gate."""
    gates = [(row, col) for row in range(0, side // 3, 2) for col in range(0, side, 2)]
    return drawn(side, side, full(side, side), gates)


def define(cases: Cases) -> None:
    most = cases.high("rows(rooms)")

    @cases.family("shapes", len(SHAPES))
    def shapes(random: Random, index: int) -> Case:
        return ([[VALUE_OF[letter] for letter in line] for line in SHAPES[index]],)

    @cases.family("thin", 2)
    def thin(random: Random, index: int) -> Case:
        rows, columns = [(1, most), (most, 1)][index]
        return scattered(random, rows, columns, 3, 4)

    @cases.family("few-gates", 4)
    def few_gates(random: Random, index: int) -> Case:
        rows, columns = [(5, 8), (9, 6), (13, 17), (31, 26)][index]
        return scattered(random, rows, columns, rows * columns // 3, 2 + index)

    @cases.family("maze", 2)
    def winding(random: Random, index: int) -> Case:
        rows, columns = [(14, 21), (32, 29)][index]
        floor = maze(random, rows, columns)
        return drawn(rows, columns, floor, random.shuffle(sorted(floor))[: 3 - 2 * index])

    # The most routes to each room, for a search that queues a room once for each route.
    @cases.family("open", 1)
    def open_floor(random: Random, index: int) -> Case:
        return drawn(most, most, full(most, most), [(most - 1, most - 1)])

    # Stops a search from each gate, and also one from each room.
    @cases.family("gates-above", 1)
    def many_gates(random: Random, index: int) -> Case:
        return gates_above(most)

    # Distances of over 30,000, which no fixed number of passes over the rows can find.
    @cases.family("snake", 1)
    def long_corridor(random: Random, index: int) -> Case:
        return snake(most)

    @cases.family("tangled", 1)
    def tangled(random: Random, index: int) -> Case:
        return scattered(random, most - 1, most, most * most // 2, 40)

    # The waves of several gates race each other round the walls.
    @cases.sweep
    def small_scattered(random: Random) -> Case:
        rows, columns = random.ints(2, 1, random.pick([3, 5, 7]))
        walls = random.between(0, rows * columns // 2)
        return scattered(random, rows, columns, walls, random.between(1, 4))

    # Long ways round, with a few short cuts or gaps.
    @cases.sweep
    def changed_maze(random: Random) -> Case:
        rows, columns = random.ints(2, 3, random.pick([5, 5, 9]))
        floor = maze(random, rows, columns)
        gates = random.shuffle(sorted(floor))[: random.between(1, 3)]
        changes = anywhere(random, rows, columns, random.between(0, 3))
        return drawn(rows, columns, floor ^ set(changes), gates)

    @cases.promise
    def three_kinds(rooms: list[list[int]]) -> None:
        require(
            all(set(line) <= {WALL, GATE, EMPTY} for line in rooms),
            bilingual("a cell is not -1, 0 or 2147483647", "有一格不是 -1、0 或 2147483647"),
        )

    @cases.growth("gates-above")
    def most_searches(random: Random, n: int) -> Case:
        return gates_above(n)

    # For distances that spread by passes over the rows.
    @cases.growth("snake")
    def longest_way(random: Random, n: int) -> Case:
        return snake(n)
