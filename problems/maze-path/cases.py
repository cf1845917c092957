from tromino import Cases, Random, bilingual, reject, require

Maze = list[list[str]]
Cell = tuple[int, int]
Case = tuple[Maze]

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
TRAPS = [
    ["ST"],
    ["T", "S"],
    ["S..T"],  # one move, if a row wraps round
    ["S", ".", ".", "T"],  # or a column
    ["S#T", "..."],  # the first move leads away from the target
    ["S.", "#T"],  # the letters in reverse order hit the wall
    ["...", "S.T", "..."],  # a depth-first search goes round
    ["....", "..#T", "S..."],  # of two cells as near to T, one starts a detour
]


def cells_of(maze: Maze, letter: str) -> list[Cell]:
    lines = ((row, line) for row, line in enumerate(maze) if letter in line)
    return [(row, col) for row, line in lines for col, each in enumerate(line) if each == letter]


def around(row: int, col: int) -> list[Cell]:
    return [(row + down, col + right) for down, right in MOVES.values()]


def end_of(maze: Maze, path: str) -> Cell:
    row, col = cells_of(maze, "S")[0]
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
        r, c = row + MOVES[letter][0], col + MOVES[letter][1]
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
            reject(
                bilingual(
                    "move {0} ({1}) leaves the maze from {2}",
                    "第 {0} 步（{1}）从 {2} 走出了迷宫",
                    number,
                    letter,
                    (row, col),
                )
            )
        if maze[r][c] == "#":
            reject(
                bilingual(
                    "move {0} ({1}) enters the wall at {2}",
                    "第 {0} 步（{1}）撞上了 {2} 处的墙",
                    number,
                    letter,
                    (r, c),
                )
            )
        row, col = r, c
    return row, col


def check(maze: Maze, path: str, shortest: str) -> None:
    lengths = bilingual(
        "its length is {0}, and the shortest path's is {1}",
        "它走了 {0} 步，而最少只需 {1} 步",
        len(path),
        len(shortest),
    )
    # A huge output is not replayed. A search that records its steps back stays within this.
    require(
        len(path) <= 100 + 2 * len(maze) * len(maze[0]),
        bilingual("the path is far too long: {0}", "路径太长：{0}", lengths),
    )
    end, target = end_of(maze, path), cells_of(maze, "T")[0]
    require(
        end == target,
        bilingual(
            "the path ends at {0}, but T is at {1}", "路径停在 {0}，但 T 在 {1}", end, target
        ),
    )
    if len(path) < len(shortest):
        raise AssertionError("a valid path beats the reference's")
    require(
        len(path) == len(shortest),
        bilingual("the path reaches T, but {0}", "路径能到达 T，但{0}", lengths),
    )


# handout: begin private
def reached(maze: Maze, start: Cell) -> list[Cell]:
    """The cells that can be reached, nearest first."""
    unseen = {cell for letter in ".ST" for cell in cells_of(maze, letter)} - {start}
    order = [start]
    for cell in order:
        for other in around(*cell):
            if other in unseen:
                unseen.remove(other)
                order.append(other)
    return order


def has_path(maze: Maze) -> None:
    for letter in "ST":
        count = len(cells_of(maze, letter))
        require(
            count == 1,
            bilingual(
                "the maze must have one {0}, but it has {1}",
                "迷宫中应当恰有一个 {0}，实际有 {1} 个",
                letter,
                count,
            ),
        )
    require(
        cells_of(maze, "T")[0] in reached(maze, cells_of(maze, "S")[0]),
        bilingual("T cannot be reached from S", "从 S 走不到 T"),
    )


def marked(maze: Maze, start: Cell, target: Cell) -> Case:
    maze[start[0]][start[1]], maze[target[0]][target[1]] = "S", "T"
    return (maze,)


def far_apart(random: Random, maze: Maze) -> Case:
    """S goes in the largest of a few regions, and T among the farthest quarter of its cells."""
    maze[0][0] = maze[0][1] = "."
    free = cells_of(maze, ".")
    order = max((reached(maze, cell) for cell in (random.pick(free), (0, 0))), key=len)
    return marked(maze, order[0], random.pick(order[3 * len(order) // 4 :]))


def empty(rows: int, columns: int) -> Maze:
    return [["."] * columns for _ in range(rows)]


def scattered(random: Random, rows: int, columns: int, percent: int) -> Maze:
    draws = [random.ints(columns, 1, 100) for _ in range(rows)]
    return [["#" if draw <= percent else "." for draw in line] for line in draws]


def corridors(random: Random, rows: int, columns: int, holes: int) -> Maze:
    """Winding corridors that form a tree. Each hole in their walls may add a cycle."""
    maze = [["#"] * columns for _ in range(rows)]
    pending = [(0, 0, 0, 0)]
    while pending:
        row, col, down, right = pending.pop()
        if 0 <= row < rows and 0 <= col < columns and maze[row][col] == "#":
            maze[row][col] = maze[row - down][col - right] = "."
            ways = random.shuffle(list(MOVES.values()))
            pending += [(row + 2 * down, col + 2 * right, down, right) for down, right in ways]
    for row, col in random.shuffle(cells_of(maze, "#"))[:holes]:
        maze[row][col] = "."
    return maze


def snake(rows: int, columns: int) -> Case:
    """One corridor that runs down and up, and fills half of the maze."""
    maze = [[".#"[col % 2] for col in range(columns)] for _ in range(rows)]
    for col in range(1, columns, 2):
        maze[(col // 2 + 1) % 2 * (rows - 1)][col] = "."
    return marked(maze, reached(maze, (0, 0))[-1], (0, 0))


def two_routes(rows: int, columns: int, is_swapped: bool) -> Maze:
    """The shorter route starts with a move away from T, and follows the border.

    The other heads straight for T, and wastes its moves only at the end, where an estimate is
    small. It is two moves longer. Swapping S and T sets the same trap for a search from T.

        .........
        S#######.
        .......#T
        ######.#.
        ######...
    """
    maze = [["#"] * (columns - 1) + ["."] for _ in range(rows)]
    maze[0] = ["."] * columns
    maze[-2][-3] = maze[-1][-3] = maze[-1][-2] = "."
    for col in range(columns - 2):
        top, bottom = (2 + (rows - 5) * each // (columns - 2) for each in (col, col + 1))
        for row in range(top, bottom + 1):
            maze[row][col] = "."
    maze[1][0], maze[-3][-1] = "TS" if is_swapped else "ST"
    return maze


def turned(maze: Maze, quarters: int) -> Maze:
    for _ in range(quarters):
        maze = [[line[col] for line in reversed(maze)] for col in range(len(maze[0]))]
    return maze


def add_inputs(cases: Cases) -> None:
    max_rows, max_columns = cases.high("rows(maze)"), cases.high("columns(maze)")
    cases.promise(has_path)

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return ([list(line) for line in TRAPS[index]],)

    @cases.family("small", 5)
    def small(random: Random, index: int) -> Case:
        return far_apart(random, scattered(random, 4 + 3 * index, random.between(5, 20), 25))

    @cases.family("small-corridors", 3)
    def small_corridors(random: Random, index: int) -> Case:
        return far_apart(random, corridors(random, 7 + 6 * index, 21 - 4 * index, 4 + 4 * index))

    @cases.family("thin", 2)
    def thin(random: Random, index: int) -> Case:
        rows, columns = [(1, max_columns), (max_rows, 1)][index]
        return marked(empty(rows, columns), (rows - 1, columns - 1), (0, 0))

    # The most shortest paths, so a cell must enter the queue only once.
    @cases.family("no-walls", 1)
    def no_walls(random: Random, index: int) -> Case:
        return marked(empty(max_rows, max_columns), (0, max_columns - 1), (max_rows - 1, 0))

    @cases.family("large", 1)
    def large(random: Random, index: int) -> Case:
        return far_apart(random, scattered(random, max_rows, max_columns - 7, 30))

    @cases.family("large-corridors", 1)
    def large_corridors(random: Random, index: int) -> Case:
        return far_apart(random, corridors(random, max_rows - 11, max_columns, max_rows))

    # A* takes the longer route if its estimate is 1% too high. Each direction comes twice.
    @cases.family("two-routes", 8)
    def thin_routes(random: Random, index: int) -> Case:
        return (turned(two_routes(5, min(max_rows, max_columns), index >= 4), index % 4),)

    # From corner to corner, 0.4% is enough.
    @cases.family("large-two-routes", 2)
    def large_routes(random: Random, index: int) -> Case:
        return (two_routes(max_rows, max_columns, index == 1),)

    # The answer has about 45,000 moves.
    @cases.family("snake", 1)
    def longest(random: Random, index: int) -> Case:
        return snake(max_rows, max_columns)

    @cases.sweep
    def scattered_walls(random: Random) -> Case:
        rows, columns = random.ints(2, 2, random.pick([4, 6, 9]))
        return far_apart(random, scattered(random, rows, columns, random.between(10, 35)))

    # Several ways round, whose lengths tie or differ a little.
    @cases.sweep
    def rival_corridors(random: Random) -> Case:
        rows, columns = random.ints(2, 3, random.pick([7, 9]))
        return far_apart(random, corridors(random, rows, columns, random.between(1, 4)))

    # S and T may be neighbours, and the path may have to go on past T's row or column.
    @cases.sweep
    def any_two_cells(random: Random) -> Case:
        rows, columns = random.ints(2, 2, 6)
        maze = scattered(random, rows, columns, 25)
        start, target = random.shuffle(cells_of(maze, "."))[:2]
        return marked(maze, start, target)

    @cases.growth("no-walls")
    def most_cells(random: Random, n: int) -> Case:
        return marked(empty(n, n), (0, 0), (n - 1, n - 1))

    @cases.growth("snake")
    def longest_path(random: Random, n: int) -> Case:
        return snake(n, n)


# handout: end private


def define(cases: Cases) -> None:
    cases.checker(check)
    # handout: begin private
    add_inputs(cases)
    # handout: end private
