from tromino import Cases, Random

Case = tuple[list[list[int]]]


def rough(random: Random, rows: int, columns: int, low: int, high: int) -> Case:
    return ([random.ints(columns, low, high) for _ in range(rows)],)


def define(cases: Cases) -> None:
    max_rows = cases.high("rows(heights)")
    max_columns = cases.high("columns(heights)")
    min_height, max_height = cases.low("heights[i][j]"), cases.high("heights[i][j]")

    # A walled stream that runs down from the centre to a corner, turning in all four directions.
    def spiral(random: Random, side: int) -> list[list[int]]:
        heights = [[max_height] * side for _ in range(side)]
        row, col, down, right, height = 0, 0, 0, 1, 0
        heights[0][0] = 0
        for length in [side - 1, *(n for n in range(side - 1, 0, -2) for _ in range(2))]:
            for _ in range(length):
                row, col, height = row + down, col + right, height + random.between(0, 2)
                heights[row][col] = height
            down, right = right, -down
        return heights

    @cases.family("flat", 3)
    def flat(random: Random, index: int) -> Case:
        rows, columns, height = [(1, 1, 0), (3, 4, max_height), (24, 30, 0)][index]
        return rough(random, rows, columns, height, height)

    @cases.family("thin", 4)
    def thin(random: Random, index: int) -> Case:
        rows, columns = [(1, max_columns), (max_rows, 1), (2, 40), (40, 2)][index]
        return rough(random, rows, columns, 0, 9)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> Case:
        return rough(random, 3 + index, random.between(3, 10), 0, 20)

    @cases.family("plateaus", 5)
    def plateaus(random: Random, index: int) -> Case:
        return rough(random, 6 + 5 * index, random.between(6, 25), 0, 1 + index % 2)

    @cases.family("spiral", 3)
    def winding(random: Random, index: int) -> Case:
        heights = spiral(random, [7, 13, 29][index])
        return ([line[::-1] for line in heights] if index == 1 else heights,)

    @cases.family("hill", 3)
    def hill(random: Random, index: int) -> Case:
        side = 10 + 12 * index
        (heights,) = rough(random, side, side + 3, 0, 25)
        for row, line in enumerate(heights):
            for col in range(len(line)):
                line[col] += 10 * min(row, col, side - 1 - row, len(line) - 1 - col)
        return (heights,)

    # Rough ground keeps streams short, so that a search from every cell passes.
    @cases.family("large", 3)
    def large(random: Random, index: int) -> Case:
        rows, columns = [(max_rows, 60), (60, max_columns), (max_rows, max_columns)][index]
        return rough(random, rows, columns, min_height, max_height)
