from tromino import Cases, Random

Case = tuple[list[list[int]]]


def define(cases: Cases) -> None:
    max_side = cases.high("rows(matrix)")
    min_value, max_value = cases.low("matrix[i][j]"), cases.high("matrix[i][j]")

    sides = [1, 2, 3, 4, 5, 6, 7, 10, max_side - 1, max_side]

    # With no two values equal, any misplaced cell shows.
    @cases.family("all-different", len(sides))
    def all_different(random: Random, index: int) -> Case:
        side = sides[index]
        values = random.distinct(side * side, min_value, max_value)
        return ([values[row * side : (row + 1) * side] for row in range(side)],)

    # These catch two values that are packed into one cell with too little room.
    @cases.family("extreme-values", 3)
    def extreme_values(random: Random, index: int) -> Case:
        side = 4 + 5 * index
        values = [min_value, -1, 0, max_value]
        return ([[random.pick(values) for _ in range(side)] for _ in range(side)],)
