from itertools import product

from tromino import Cases, Random, bilingual, require

Cell = tuple[int, int]
Grid = list[list[int]]
Input = tuple[Grid]

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
TRAPS: list[Grid] = [
    [[0]],  # the start is the goal
    [[3, 1], [2, 0]],  # the start is highest
    [[0, 1], [2, 3]],  # the goal is highest
    [[0, 2], [3, 1]],  # a diagonal step would help
    [[0, 1, 2], [4, 8, 7], [5, 6, 3]],  # the route with the least sum is not the best
    [[0, 7, 1], [6, 8, 2], [5, 4, 3]],  # a step off the left edge would help
    [[0, 6, 5], [7, 8, 4], [1, 2, 3]],  # so would a step off the top
]


def all_cells(n: int) -> list[Cell]:
    return list(product(range(n), range(n)))


def rising(n: int, order: list[Cell]) -> Input:
    """The grid in which the cells go under water in the given order."""
    grid = [[0] * n for _ in range(n)]
    for height, (row, column) in enumerate(order):
        grid[row][column] = height
    return (grid,)


def carved(random: Random, n: int, channel: set[Cell]) -> Input:
    """Every cell of the channel is lower than every other. Its two ends are lowest."""
    ends = sorted({(0, 0), (n - 1, n - 1)})
    walls = [cell for cell in all_cells(n) if cell not in channel and cell not in ends]
    low = sorted(channel.difference(ends))
    return rising(n, random.shuffle(ends) + random.shuffle(low) + random.shuffle(walls))


def snake(n: int) -> set[Cell]:
    """Every second row, joined at the right and the left in turn."""
    return {(r, c) for r, c in all_cells(n) if r % 2 == 0 or c == (n - 1 if r % 4 == 1 else 0)}


def maze(random: Random, n: int) -> set[Cell]:
    """Winding corridors between the cells with even coordinates, and a way on to the goal."""
    channel, path = {(0, 0), (n - 1, (n - 1) // 2 * 2)}, [(0, 0)]
    entered = {(0, 0)}
    while path:
        r, c = path[-1]
        onward = [(r + 2 * dr, c + 2 * dc) for dr, dc in STEPS]
        onward = [(a, b) for a, b in onward if 0 <= a < n and 0 <= b < n and (a, b) not in entered]
        if onward:
            a, b = random.pick(onward)
            channel |= {(a, b), ((r + a) // 2, (c + b) // 2)}
            entered.add((a, b))
            path.append((a, b))
        else:
            path.pop()
    return channel


def mirrored(channel: set[Cell]) -> set[Cell]:
    return {(column, row) for row, column in channel}


def define(cases: Cases) -> None:
    max_side = cases.high("rows(grid)")

    @cases.promise
    def each_height_once(grid: Grid) -> None:
        missing = set(range(len(grid) ** 2)).difference(*grid)
        require(
            not missing,
            bilingual(
                "no cell has the height {0}", "没有高度为 {0} 的格子", min(missing, default=0)
            ),
        )

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Input:
        return (TRAPS[index],)

    @cases.family("shuffled", 5)
    def shuffled(random: Random, index: int) -> Input:
        n = [4, 6, 10, 20, max_side][index]
        return carved(random, n, set())

    # The only low route covers half of the pool, and goes left, or up, again and again.
    @cases.family("snake", 4)
    def snakes(random: Random, index: int) -> Input:
        n = [5, 6, 21, max_side][index]
        return carved(random, n, mirrored(snake(n)) if index % 2 else snake(n))

    @cases.family("maze", 4)
    def mazes(random: Random, index: int) -> Input:
        n = [7, 12, 25, max_side][index]
        return carved(random, n, maze(random, n))

    # The goal, or the start, is highest. The large one has the largest answer.
    @cases.family("slope", 3)
    def slope(random: Random, index: int) -> Input:
        n = [8, 8, max_side][index]
        return rising(n, all_cells(n)[:: -1 if index == 1 else 1])

    # A wall from corner to corner has the n highest cells, with open water on both sides.
    def walled(random: Random, n: int) -> Input:
        return carved(random, n, {(r, c) for r, c in all_cells(n) if r + c != n - 1})

    @cases.family("wall", 2)
    def wall(random: Random, index: int) -> Input:
        return walled(random, [5, 30][index])

    @cases.sweep
    def any_heights(random: Random) -> Input:
        n = random.between(2, 5)
        return rising(n, random.shuffle(all_cells(n)))

    # Neither end decides the answer, so the choice of route does.
    @cases.sweep
    def low_ends(random: Random) -> Input:
        return carved(random, random.between(3, 6), set())

    # A winding channel, perhaps with a few cells blocked or opened.
    @cases.sweep
    def leaky_maze(random: Random) -> Input:
        n = random.between(5, 7)
        channel = random.pick([maze(random, n), snake(n), mirrored(snake(n))])
        flipped = {random.pick(all_cells(n)) for _ in range(random.between(0, 2))}
        return carved(random, n, channel ^ flipped)

    # The answer is large, and half of the pool is open long before it.
    cases.growth("wall")(walled)

    # Repeated passes over the grid gain only a little of this route at a time.
    @cases.growth("snake")
    def long_snake(random: Random, n: int) -> Input:
        return carved(random, n, mirrored(snake(n)))
