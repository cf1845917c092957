from tromino import Cases, Random

Matrix = list[list[int]]
Case = tuple[Matrix]


def nonzero(random: Random, rows: int, columns: int, reach: int) -> Matrix:
    return [[value or 1 for value in random.ints(columns, -reach, reach)] for _ in range(rows)]


def with_zeros(random: Random, matrix: Matrix, count: int) -> Case:
    columns = len(matrix[0])
    for cell in random.distinct(count, 0, len(matrix) * columns - 1):
        matrix[cell // columns][cell % columns] = 0
    return (matrix,)


def define(cases: Cases) -> None:
    max_rows = cases.high("rows(matrix)")
    max_columns = cases.high("columns(matrix)")
    min_value, max_value = cases.low("matrix[i][j]"), cases.high("matrix[i][j]")

    @cases.family("one-cell", 3)
    def one_cell(random: Random, index: int) -> Case:
        return ([[[0, min_value, max_value][index]]],)

    # The first row and column are where solutions keep their flags.
    places = [[], [(0, 0)], [(0, 1)], [(1, 0)], [(1, 1)], [(3, 4)], [(0, 4), (3, 0)]]

    @cases.family("placed", len(places))
    def placed(random: Random, index: int) -> Case:
        matrix = nonzero(random, 4, 5, 9)
        for row, col in places[index]:
            matrix[row][col] = 0
        return (matrix,)

    @cases.family("thin", 4)
    def thin(random: Random, index: int) -> Case:
        rows, columns = [(1, max_columns), (max_rows, 1), (2, 9), (9, 2)][index]
        return with_zeros(random, nonzero(random, rows, columns, 99), 1)

    @cases.family("small", 5)
    def small(random: Random, index: int) -> Case:
        return with_zeros(random, nonzero(random, 4 + index, random.between(5, 9), 9), 2 + index)

    # Values that a solution might use as a mark, and whose products overflow to 0.
    @cases.family("likely-marks", 2)
    def likely_marks(random: Random, index: int) -> Case:
        values = [min_value, max_value, -1, 1, 2**16]
        matrix = [[random.pick(values) for _ in range(9)] for _ in range(8)]
        return with_zeros(random, matrix, 1 + index)

    @cases.family("largest", 3)
    def largest(random: Random, index: int) -> Case:
        reach, zeros = [(max_value, 70), (9, 400), (9, max_rows * max_columns // 2)][index]
        return with_zeros(random, nonzero(random, max_rows, max_columns, reach), zeros)
