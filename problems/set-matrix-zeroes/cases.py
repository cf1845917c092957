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


# Numbers that people pick as a mark because they seem unlikely to be in the matrix.
def unlikely_values(low: int, high: int) -> list[int]:
    round_ones = [2**power for power in range(14, 32)]
    round_ones += [digit * 10**power for digit in range(1, 10) for power in range(4, 10)]
    patterns = ["1234567890", "9876543210", "3141592653", "6969696969", "4242424242", "1010101010"]
    patterns += [digit * 10 for digit in "123456789"]
    values = {centre + step for centre in round_ones for step in range(-10, 11)}
    values |= {int(pattern[:length]) for pattern in patterns for length in range(5, 11)}
    values |= {0x3F3F3F3F, 0x7F7F7F7F, 998_244_353, *range(high - 1000, high)}
    return sorted(x for value in values for x in (value, -value) if low <= x <= high)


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
        reach, zeros = [(2500, 70), (9, 400), (9, max_rows * max_columns // 2)][index]
        return with_zeros(random, nonzero(random, max_rows, max_columns, reach), zeros)

    # Every small value, or every unlikely one, stands in a cell that must keep it.
    @cases.family("every-mark", 2)
    def every_mark(random: Random, index: int) -> Case:
        values = unlikely_values(min_value, max_value) if index else range(-(10**4), 10**4 + 1)
        cells, columns = random.shuffle([value for value in values if value]), [140, 70][index]
        cells += [1] * (-len(cells) % columns)
        matrix = [[*cells[at : at + columns], 1] for at in range(0, len(cells), columns)]
        return ([*matrix, [1] * columns + [0]],)

    # A few zeros, often in the first or last row or column, where the flags are kept.
    def with_zeros_at_sides(random: Random, values: list[int], longest: int) -> Case:
        rows, columns = random.ints(2, 2, longest)
        matrix = [[random.pick(values) for _ in range(columns)] for _ in range(rows)]
        for _ in range(random.between(1, 3)):
            row, col = (random.pick([0, n - 1, *range(n)]) for n in (rows, columns))
            matrix[row][col] = 0
        return (matrix,)

    @cases.sweep
    def few_zeros(random: Random) -> Case:
        return with_zeros_at_sides(random, list(range(1, 10)), 7)

    # Sums that cancel, products that overflow to 0, and signs or ends of the range used as marks.
    @cases.sweep
    def awkward_values(random: Random) -> Case:
        large = [min_value, min_value + 1, max_value - 1, max_value, 2**16, -(2**16), 2**30]
        values = [-1, 1, -2, 2, random.pick(large), random.between(min_value, max_value)]
        return with_zeros_at_sides(random, random.shuffle(values)[:3], 5)

    # Clearing a row and a column for each zero is cubic.
    @cases.growth("many-zeros")
    def many_zeros(random: Random, n: int) -> Case:
        return ([random.ints(n, 0, 1) for _ in range(n)],)

    # So is looking along the row and the column of each cell.
    @cases.growth("one-zero")
    def one_zero(random: Random, n: int) -> Case:
        return with_zeros(random, nonzero(random, n, n, 9), 1)
