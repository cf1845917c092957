from tromino import Cases, Random

Case = tuple[list[list[int]]]


def rough(random: Random, rows: int, columns: int, low: int, high: int) -> Case:
    return ([random.ints(columns, low, high) for _ in range(rows)],)


def around(row: int, col: int) -> list[tuple[int, int]]:
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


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

    # Both oceans are near every cell, so a key that mixes up far rows or columns spoils the answer.
    @cases.family("strip", 2)
    def strip(random: Random, index: int) -> Case:
        rows, columns = [(5, max_columns), (max_rows, 5)][index]
        return rough(random, rows, columns, 0, 5)

    # A level stream that turns at every other row, which no fixed number of passes can follow.
    @cases.family("snake", 2)
    def snake(random: Random, index: int) -> Case:
        bends = [9, 1, 1, 1, 9], [9, 9, 9, 1, 9], [9, 1, 1, 1, 9], [9, 1, 9, 9, 9]
        heights = [bends[row % 4] for row in range(min(max_rows, max_columns))]
        return ([[line[col] for line in heights] for col in range(5)] if index else heights,)

    # A lake or a bowl behind a wall: a search that forgets its cells tries every path, in vain.
    @cases.family("walled-in", 2)
    def walled_in(random: Random, index: int) -> Case:
        side = [12, 33][index]
        distances = [abs(at - side // 2) for at in range(1, side - 1)]
        inner = [[max_height, *(index * (a + b) for b in distances), max_height] for a in distances]
        return ([[max_height] * side, *inner, [max_height] * side],)

    # Level ground, where a cell's answer is not yet known when its neighbour asks for it.
    @cases.sweep
    def small_plateaus(random: Random) -> Case:
        rows, columns = random.ints(2, 3, 7)
        low = random.pick([min_height] * 9 + [max_height - 3])
        return rough(random, rows, columns, low, low + random.between(1, 3))

    # A stream that winds in any direction, level or rising, through ground above or below it.
    @cases.sweep
    def stream(random: Random) -> Case:
        rows, columns = random.ints(2, 4, random.pick([6, 7, 10]))
        course = [(random.pick([0, rows - 1]), random.between(0, columns - 1))]
        while ahead := [
            (row, col)
            for row, col in around(*course[-1])
            if 0 < row < rows - 1
            and 0 < col < columns - 1
            and (row, col) not in course
            and sum(cell in course for cell in around(row, col)) == 1
        ]:
            course.append(random.pick(ahead))
        height, rise = 1, random.between(0, 1)
        banks = random.pick([[0], [9], [9], [0, 9, 9]])
        heights = [[random.pick(banks) for _ in range(columns)] for _ in range(rows)]
        for row, col in course:
            heights[row][col] = height = min(8, height + random.between(0, rise))
        return (
            random.pick([heights, [[line[col] for line in heights] for col in range(columns)]]),
        )

    # A level stream from one ocean to the other, with high ground that drains into it.
    @cases.sweep
    def crossing(random: Random) -> Case:
        rows, columns = random.ints(2, 4, 7)
        (heights,) = rough(random, rows, columns, 0, 9)
        row, col, level = 0, random.between(0, columns - 2), random.between(0, 5)
        while 0 <= row < rows and 0 <= col < columns:
            heights[row][col] = level
            row, col = random.pick([*around(row, col), (row + 1, col)] if row else [(1, col)])
        return (heights,)

    # A search from an ocean reaches every cell.
    @cases.growth("flat")
    def level(random: Random, n: int) -> Case:
        return ([[min_height] * n] * n,)

    # A search from each cell covers the whole lake, and finds no ocean to stop at.
    @cases.growth("walled-lake")
    def walled_lake(random: Random, n: int) -> Case:
        wall, lake = [max_height] * n, [max_height, *[min_height] * (n - 2), max_height]
        return ([wall, *[lake] * (n - 2), wall],)

    # For passes over the grid until nothing changes.
    @cases.growth("spiral")
    def long_stream(random: Random, n: int) -> Case:
        return (spiral(random, n),)
