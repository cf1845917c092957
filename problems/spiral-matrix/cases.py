from tromino import Cases, Random

Case = tuple[list[list[int]]]


def define(cases: Cases) -> None:
    # The innermost ring is a cell, a row, a column, or two of either.
    oblongs = [(1, 2), (1, 10), (2, 3), (2, 10), (3, 5), (4, 7), (5, 10), (9, 10)]
    shapes = [*oblongs, *(shape[::-1] for shape in oblongs), *((n, n) for n in (2, 3, 4, 9, 10))]

    @cases.family("all-different", len(shapes))
    def all_different(random: Random, index: int) -> Case:
        rows, columns = shapes[index]
        values = random.distinct(rows * columns, -100, 100)
        return ([values[row * columns : (row + 1) * columns] for row in range(rows)],)

    # Values that a solution might use to mark a cell as read.
    @cases.family("likely-marks", 2)
    def likely_marks(random: Random, index: int) -> Case:
        rows, columns = [(5, 6), (8, 7)][index]
        return ([[random.pick([-100, -1, 0, 100]) for _ in range(columns)] for _ in range(rows)],)
