from itertools import pairwise

from tromino import Cases, Random, bilingual, require

Matrix = list[list[int]]
Input = tuple[Matrix, int]


def rising(random: Random, rows: int, columns: int, least: int, most: int) -> Matrix:
    """Each value is even, and is `least` to `most` even numbers above its earlier neighbours."""
    above = [-2 * random.between(0, most * (rows + columns) // 2)] * columns
    matrix = []
    for _ in range(rows):
        row: list[int] = []
        for value in above:
            row.append(max(value, row[-1] if row else value) + 2 * random.between(least, most))
        matrix.append(above := row)
    return matrix


def any_order(random: Random, rows: int, columns: int) -> Matrix:
    """Different even values, each put in the next free cell of some row that may take it."""
    matrix: Matrix = [[] for _ in range(rows)]
    first = -2 * random.between(0, rows * columns)
    for value in range(first, first + 2 * rows * columns, 2):
        room = [columns, *map(len, matrix)]
        random.pick([row for at, row in enumerate(matrix) if len(row) < room[at]]).append(value)
    return matrix


def diagonals(rows: int, columns: int) -> Matrix:
    return [[2 * (row + col) for col in range(columns)] for row in range(rows)]


def planted(matrix: Matrix, row: int, col: int) -> Input:
    """In a matrix of even values that strictly rise, makes one cell odd and asks for it."""
    matrix[row][col] += 1
    return matrix, matrix[row][col]


def define(cases: Cases) -> None:
    max_side = cases.high("rows(matrix)")
    min_value, max_value = cases.low("target"), cases.high("target")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([[0]], 0),
            ([[max_value]], min_value),
            ([[min_value]], max_value),
            ([[min_value, max_value]], max_value),
            ([[min_value], [max_value]], min_value),
            ([[min_value, -1], [1, max_value]], 0),
            ([[4, 4, 4], [4, 4, 4]], 5),
            ([[4, 4, 4], [4, 4, 6], [5, 6, 6]], 5),
        ]
        return inputs[index]

    # The only copy of the target is in a corner of a wide matrix, or of a tall one.
    @cases.family("in-a-corner", 8)
    def in_a_corner(random: Random, index: int) -> Input:
        rows, columns = [(4, 7), (7, 4)][index // 4]
        row, col = [(0, 0), (0, -1), (-1, 0), (-1, -1)][index % 4]
        return planted(rising(random, rows, columns, 1, 4), row, col)

    @cases.family("one-line", 2)
    def one_line(random: Random, index: int) -> Input:
        rows, columns = [(1, max_side), (max_side, 1)][index]
        return planted(rising(random, rows, columns, 1, 1000), rows * 2 // 3, columns * 2 // 3)

    @cases.family("inside", 4)
    def inside(random: Random, index: int) -> Input:
        rows, columns = [(9, 10), (13, 12), (5, 60), (70, 6)][index]
        matrix = any_order(random, rows, columns)
        row, col = random.between(1, rows - 2), random.between(1, columns - 2)
        return matrix, matrix[row][col] + index % 2

    # Each row and each column has values on both sides of the target, or nearly so. A huge number
    # of paths lead from the first cell through the smaller values.
    @cases.family("largest", 4)
    def largest(random: Random, index: int) -> Input:
        last = max_side - 1
        if index == 3:
            return planted(rising(random, max_side, max_side, 1, 20), 211, 130)
        matrix = diagonals(max_side, max_side)
        if index == 0:
            return matrix, 2 * last + 1
        return planted(matrix, *[(last, 0), (3, last - 3)][index - 1])

    def any_shape(random: Random) -> tuple[int, int]:
        rows, columns = random.pick([(4, 4), (4, 4), (7, 7), (2, 12), (12, 2)])
        return random.between(1, rows), random.between(1, columns)

    # The target is one cell's value, or falls in the gap beside it.
    @cases.sweep
    def all_different(random: Random) -> Input:
        matrix = any_order(random, *any_shape(random))
        return matrix, random.pick(random.pick(matrix)) + random.pick([0, 0, -1, 1])

    @cases.sweep
    def many_equal(random: Random) -> Input:
        matrix = rising(random, *any_shape(random), 0, random.between(1, 2))
        return matrix, random.pick(random.pick(matrix)) + random.pick([0, 0, -1, 1, 2])

    # A staircase parts equal low values from equal high ones, so no value tells how near the
    # target is. It can hide at any step.
    @cases.sweep
    def on_a_step(random: Random) -> Input:
        rows, columns = any_shape(random)
        low, target, high = random.pick([(0, 1, 2), (-9, -1, 0), (min_value, 0, max_value)])
        widths = sorted(random.ints(rows, 0, columns), reverse=True)
        matrix = [[low] * width + [high] * (columns - width) for width in widths]
        steps = [at for at, (above, own) in enumerate(pairwise([columns, *widths])) if own < above]
        if steps and random.between(0, 2):
            row = random.pick(steps)
            matrix[row][widths[row]] = target
        return matrix, target

    @cases.promise
    def is_sorted(matrix: Matrix, target: int) -> None:
        for at, row in enumerate(matrix):
            require(
                row == sorted(row),
                bilingual("matrix[{0}] is not sorted", "matrix[{0}] 不是有序的", at),
            )
        for at, column in enumerate(zip(*matrix, strict=True)):
            require(
                list(column) == sorted(column),
                bilingual("the column at index {0} is not sorted", "下标为 {0} 的列不是有序的", at),
            )

    @cases.growth("along-the-diagonal")
    def along_the_diagonal(random: Random, n: int) -> Input:
        return diagonals(n, n), 2 * n - 1
