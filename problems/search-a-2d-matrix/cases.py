from tromino import Cases, Random, bilingual, require

Matrix = list[list[int]]
Input = tuple[Matrix, int]


def folded(values: list[int], columns: int) -> Matrix:
    return [values[start : start + columns] for start in range(0, len(values), columns)]


def define(cases: Cases) -> None:
    max_rows, max_columns = cases.high("rows(matrix)"), cases.high("columns(matrix)")
    min_value, max_value = cases.low("target"), cases.high("target")

    # The values are even, so that an odd target is missing.
    def evens(random: Random, rows: int, columns: int) -> Matrix:
        reach = min(rows * columns, max_value // 2)
        halves = sorted(random.distinct(rows * columns, -reach, reach))
        return folded([2 * half for half in halves], columns)

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([[0]], 0),
            ([[min_value]], max_value),
            ([[max_value]], min_value),
            ([[min_value, max_value]], max_value),
            ([[min_value], [max_value]], min_value),
            ([[min_value], [max_value]], 0),
            ([[4, 4]], 5),
            ([[1, 1, 1], [2, 2, 2]], 2),
        ]
        return inputs[index]

    # A search for the row goes wrong at the first or last value of a row, or in the gap after it.
    # These are the small cases for the rule log_time. Longer sides would hide an O(m + n) walk.
    @cases.family("ends-of-rows", 8)
    def ends_of_rows(random: Random, index: int) -> Input:
        matrix = evens(random, *[(4, 6), (6, 4)][index % 2])
        row = matrix[random.between(1, len(matrix) - 2)]
        ends = [matrix[0][0], matrix[0][-1], matrix[-1][0], matrix[-1][-1]]
        return matrix, [*ends, row[0], row[-1], row[0] - 1, row[-1] + 1][index]

    @cases.family("thin", 4)
    def thin(random: Random, index: int) -> Input:
        matrix = evens(random, *[(1, 20), (max_rows, 4), (20, 1), (4, max_columns)][index])
        return matrix, random.pick(random.pick(matrix)) + index // 2

    # A scan is long for the first two targets, and a walk from a corner for the last.
    @cases.family("largest", 4)
    def largest(random: Random, index: int) -> Input:
        matrix = evens(random, max_rows, max_columns)
        inner = matrix[2 * max_rows // 3][max_columns // 3]
        return matrix, [inner, inner + 1, matrix[-1][-1], matrix[-1][0]][index]

    # The target is a cell's value, or one more or less.
    @cases.sweep
    def near_a_cell(random: Random) -> Input:
        most = random.pick([4, 4, 7, 12])
        matrix = evens(random, random.between(1, most), random.between(1, most))
        row = random.pick(matrix)
        cell = random.pick([row[0], row[-1], random.pick(row)])
        return matrix, cell + random.pick([-1, 0, 0, 1])

    # Values repeat within a row, and the next row often starts with the very next number.
    @cases.sweep
    def repeats(random: Random) -> Input:
        rows, columns = random.between(1, 5), random.between(1, 7)
        lowest = start = random.pick([-8, 0, 1, min_value, max_value - 30])
        matrix: Matrix = []
        for _ in range(rows):
            matrix.append(sorted(random.ints(columns, start, start + random.pick([0, 2, 4]))))
            start = matrix[-1][-1] + random.between(1, 2)
        return matrix, random.between(lowest, start)

    @cases.promise
    def in_order(matrix: Matrix, target: int) -> None:
        for index, row in enumerate(matrix):
            require(
                row == sorted(row), bilingual("row {0} is not sorted", "第 {0} 行不是有序的", index)
            )
            require(
                index == 0 or matrix[index - 1][-1] < row[0],
                bilingual(
                    "row {0} must start with a larger value than the row above ends with",
                    "第 {0} 行开头的值必须大于上一行末尾的值",
                    index,
                ),
            )

    # The target is missing, and its place is far from every side. Values repeat so that they fit.
    @cases.growth("absent")
    def absent(random: Random, n: int) -> Input:
        width = min(n, max_value // n)
        matrix = [
            [min_value + 2 * (row * width + column * width // n) for column in range(n)]
            for row in range(n)
        ]
        return matrix, matrix[2 * n // 3][n // 3] + 1
