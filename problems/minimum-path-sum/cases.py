from tromino import Cases, Random

Grid = list[list[int]]
Input = tuple[Grid]


def filled(random: Random, rows: int, columns: int, low: int, high: int) -> Grid:
    return [random.ints(columns, low, high) for _ in range(rows)]


def with_path(random: Random, grid: Grid, moves: list[str], high: int) -> Grid:
    """Lowers the cells along the moves, each "down" or "right", to at most `high`."""
    row = column = 0
    for move in moves:
        row, column = (row + 1, column) if move == "down" else (row, column + 1)
        grid[row][column] = random.between(0, high)
    return grid


def any_moves(random: Random, rows: int, columns: int) -> list[str]:
    return random.shuffle(["down"] * (rows - 1) + ["right"] * (columns - 1))


def transposed(grid: Grid) -> Grid:
    return [list(column) for column in zip(*grid, strict=True)]


def winding(random: Random, rows: int, columns: int, wall: int) -> Grid:
    """Every second row is a wall, with a gap at the right end and the left end in turn."""
    grid = filled(random, rows, columns, 0, 2)
    for row in range(1, rows, 2):
        grid[row] = random.ints(columns, wall // 2, wall)
        grid[row][-1 if row % 4 == 1 else 0] = 1
    return grid


def define(cases: Cases) -> None:
    max_rows, max_columns = cases.high("rows(grid)"), cases.high("columns(grid)")
    max_value = cases.high("grid[i][j]")

    @cases.family("one-cell", 2)
    def one_cell(random: Random, index: int) -> Input:
        return ([[[0, max_value][index]]],)

    @cases.family("thin", 6)
    def thin(random: Random, index: int) -> Input:
        shapes = [(1, 4), (4, 1), (1, max_columns), (max_rows, 1), (2, max_columns), (max_rows, 2)]
        rows, columns = shapes[index]
        return (filled(random, rows, columns, 1, max_value),)

    # The best path keeps to the border, far from the diagonal.
    @cases.family("along-the-border", 2)
    def along_the_border(random: Random, index: int) -> Input:
        moves = ["down"] * 23 + ["right"] * 26
        grid = filled(random, 24, 27, 20, 60)
        return (with_path(random, grid, moves[::-1] if index else moves, 20),)

    @cases.family("hidden-path", 4)
    def hidden_path(random: Random, index: int) -> Input:
        rows, columns = [(4, 7), (9, 5), (12, 23), (30, 14)][index]
        grid = filled(random, rows, columns, 10, max_value)
        return (with_path(random, grid, any_moves(random, rows, columns), 60),)

    # A path that could move left or up would avoid every wall.
    @cases.family("winding", 4)
    def winding_corridor(random: Random, index: int) -> Input:
        rows, columns = [(5, 4), (13, 9)][index // 2]
        grid = winding(random, rows, columns, max_value)
        return (transposed(grid) if index % 2 else grid,)

    # A long row of zeros ends far from the cheap path, which begins with a large number.
    @cases.family("false-start", 2)
    def false_start(random: Random, index: int) -> Input:
        moves = ["down"] * 11 + ["right"] * 39
        grid = with_path(random, filled(random, 12, 40, 100, max_value), moves, 3)
        grid[0], grid[1][0] = [0] * 40, max_value
        return (transposed(grid) if index else grid,)

    # Zeros defeat a memo in which 0 means "unknown", and the largest sum needs 17 bits.
    @cases.family("largest", 3)
    def largest(random: Random, index: int) -> Input:
        low, high = [(0, 0), (max_value, max_value), (0, max_value)][index]
        return (filled(random, max_rows, max_columns, low, high),)

    # Halfway, the best path has one of the largest sums, which defeats a search that drops those.
    @cases.family("late-winner", 1)
    def late_winner(random: Random, index: int) -> Input:
        side = min(max_rows, max_columns) - 1
        grid = [[row // 10] * (side - row) + [max_value] * row for row in range(side)]
        grid[-1] = [0] * side
        return (grid,)

    @cases.sweep
    def one_cheap_path(random: Random) -> Input:
        rows, columns = random.ints(2, 2, 6)
        grid = filled(random, rows, columns, 2, random.pick([4, 9, max_value]))
        return (with_path(random, grid, any_moves(random, rows, columns), 3),)

    @cases.sweep
    def walls(random: Random) -> Input:
        rows, columns = random.between(3, 6), random.between(2, 4)
        grid = winding(random, rows, columns, random.pick([9, max_value]))
        return (transposed(grid) if random.between(0, 1) else grid,)
