from tromino import Cases, Random

Matrix = list[list[int]]
Cell = tuple[int, int]
Input = tuple[Matrix]


def rough(random: Random, rows: int, columns: int, low: int, high: int) -> Matrix:
    return [random.ints(columns, low, high) for _ in range(rows)]


# The number of paths is exponential, and they meet at every cell.
def slope(rows: int, columns: int) -> Matrix:
    return [[row + col for col in range(columns)] for row in range(rows)]


def snake(rows: int, columns: int) -> Matrix:
    return [list(range(row * columns, (row + 1) * columns))[:: (-1) ** row] for row in range(rows)]


# One path through all the cells, which falls from the top left corner to the centre.
def spiral(side: int) -> Matrix:
    matrix = [[0] * side for _ in range(side)]
    row, col, down, right, value = 0, -1, 0, 1, side * side
    for turn in range(1, 2 * side):
        for _ in range(side - turn // 2):
            row, col, value = row + down, col + right, value - 1
            matrix[row][col] = value
        down, right = right, -down
    return matrix


def turned(random: Random, matrix: Matrix) -> Matrix:
    if random.between(0, 1):
        matrix = [list(column) for column in zip(*matrix, strict=True)]
    direction = random.pick([1, -1])
    return [line[::direction] for line in matrix[:: random.pick([1, -1])]]


def wander(random: Random, rows: int, columns: int) -> list[Cell]:
    path = [divmod(random.between(0, rows * columns - 1), columns)]
    while True:
        row, col = path[-1]
        around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        free = [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < columns]
        free = [cell for cell in free if cell not in path]
        if not free:
            return path
        path.append(random.pick(free))


def define(cases: Cases) -> None:
    max_rows, max_columns = cases.high("rows(matrix)"), cases.high("columns(matrix)")
    max_value = cases.high("matrix[i][j]")

    # A winding path, which need not hold the smallest or the largest value. It may have a tie.
    def hidden_path(random: Random, rows: int, columns: int) -> Matrix:
        path = wander(random, rows, columns)
        matrix = rough(random, rows, columns, 0, 2 * len(path) + 3)
        value = random.between(0, 3)
        for row, col in path:
            matrix[row][col] = value
            value += random.pick([0, *[1, 2, 3] * 6])
        return matrix

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [[0]],
            [[max_value]],
            [[max_value, 0]],
            [[max_value - 2], [max_value - 1], [max_value]],
            [[2, 0], [0, 1]],
            [[2, 1, 0, 4, 3]],
        ]
        return (inputs[index],)

    @cases.family("plateaus", 3)
    def plateaus(random: Random, index: int) -> Input:
        return (rough(random, 9, 12, 7, 7 + index),)

    @cases.family("thin", 3)
    def thin(random: Random, index: int) -> Input:
        if index == 0:
            return ([sorted(random.ints(max_columns, 0, 3000))],)
        return ([snake(max_rows, 1)[::-1], rough(random, 2, max_columns, 0, 50)][index - 1],)

    @cases.family("hidden-path", 5)
    def winding(random: Random, index: int) -> Input:
        return (hidden_path(random, 4 + 3 * index, 15 - 2 * index),)

    # The path turns too often for a fixed number of passes, and some are too long for a byte.
    @cases.family("spiral", 3)
    def spirals(random: Random, index: int) -> Input:
        return (turned(random, spiral([4, 9, 17][index])),)

    # The values are spread over the whole range, or are too close for a 32-bit float.
    @cases.family("high-values", 2)
    def high_values(random: Random, index: int) -> Input:
        step = [max_value // 41, 1][index]
        return ([[max_value - step * value for value in line] for line in snake(6, 7)],)

    # A recursion that steps sideways first goes through every cell of the snake. The spiral has
    # one path through every cell too, for a recursion towards smaller values.
    @cases.family("largest", 4)
    def largest(random: Random, index: int) -> Input:
        if index == 0:
            return (slope(max_rows, max_columns),)
        if index == 1:
            return (snake(max_rows, max_columns),)
        if index == 2:
            return (spiral(min(max_rows, max_columns)),)
        return (rough(random, max_rows, max_columns, 0, max_value),)

    @cases.sweep
    def small_hidden_path(random: Random) -> Input:
        rows, columns = random.ints(2, 2, 6)
        return (hidden_path(random, rows, columns),)

    # Paths of different lengths meet, so it matters which of them reaches a cell first.
    @cases.sweep
    def rough_slope(random: Random) -> Input:
        rows, columns = random.ints(2, 2, 5)
        noise = random.between(2, 7)
        matrix = [
            [2 * value + random.between(0, noise) for value in line]
            for line in slope(rows, columns)
        ]
        return (turned(random, matrix),)

    # Ties, at the values that code uses for "no previous cell".
    @cases.sweep
    def few_values(random: Random) -> Input:
        rows, columns = random.ints(2, 1, 4)
        low = random.pick([0, 0, max_value - 4])
        return (rough(random, rows, columns, low, low + 4),)

    # Passes over the matrix until nothing changes need very many rounds on these two.
    @cases.growth("snake")
    def long_snake(random: Random, n: int) -> Input:
        return (snake(n, n),)

    @cases.growth("spiral")
    def long_spiral(random: Random, n: int) -> Input:
        return (spiral(n),)

    @cases.growth("slope")
    def many_paths(random: Random, n: int) -> Input:
        return (slope(n, n),)
