from itertools import accumulate

from tromino import Cases, Random

Points = list[list[int]]
Input = tuple[Points]

TRAPS: list[Points] = [
    [[2, -3], [-2, 3]],  # the two differences have opposite signs
    [[0, 0], [1, 0], [10, 0], [11, 0]],  # the nearest neighbours form two groups
    [[0, 0], [2, 0], [-2, 0], [0, 2], [0, -2]],  # the best tree is a star, and no path
    [[0, 0], [4, 1], [4, -1]],  # the shortest paths from the first point cost more
    [[0, 0], [3, 3], [5, 0]],  # the straight-line distance would choose another tree
    [[0, 0], [0, 1], [1, 0], [1, 1], [9, 9]],  # the cheapest links form a cycle
]


def scattered(random: Random, count: int, reach: int, x: int = 0, y: int = 0) -> Points:
    """Different points, of which each coordinate is within `reach` of the centre's."""
    side = 2 * reach + 1
    cells = random.distinct(count, 0, side * side - 1)
    return [[x - reach + cell // side, y - reach + cell % side] for cell in cells]


def shuffled(random: Random, points: Points) -> Input:
    """Also drops repeats."""
    return (random.shuffle([list(point) for point in dict.fromkeys(map(tuple, points))]),)


def define(cases: Cases) -> None:
    max_points = cases.high("len(points)")
    low, high = cases.low("points[i][j]"), cases.high("points[i][j]")

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Input:
        return (TRAPS[index],)

    # The second has the dearest link, which too small an infinity hides.
    @cases.family("corners", 4)
    def corners(random: Random, index: int) -> Input:
        points = [[low, low], [high, high], [low, high], [high, low]]
        return ([points[:1], points[:2], points[2:], points][index],)

    @cases.family("scattered", 7)
    def anywhere(random: Random, index: int) -> Input:
        sizes = [(6, 4), (10, 20), (20, 3), (40, 1000), (100, high), (200, 12), (max_points, high)]
        return (scattered(random, *sizes[index]),)

    # The gaps shrink, so each point that joins improves the link of every point that is left.
    @cases.family("line", 3)
    def line(random: Random, index: int) -> Input:
        dx, dy = [(1, 0), (0, -1), (1, -1)][index]
        return ([[dx * at, dy * at] for at in accumulate(range(30 << index, 0, -1))],)

    # All the useful links tie. The second has a very large answer.
    @cases.family("lattice", 2)
    def lattice(random: Random, index: int) -> Input:
        side = [5, 44][index]
        places = [low + i * ((high - low) // (side - 1)) for i in range(side)]
        cells = [(i, j) for i in range(side) for j in range(side) if (i + j) % 2 == 0]
        return shuffled(random, [[places[i], places[j]] for i, j in cells])

    # The link between two clusters is not among any point's nearest, and is sorted far back.
    @cases.family("clusters", 3)
    def clusters(random: Random, index: int) -> Input:
        count, size, reach = [(3, 4, 3), (8, 20, 50), (2, max_points // 2, 1000)][index]
        step = (high - low - 2 * reach) // (count - 1)
        places = [low + reach + i * step for i in range(count)]
        centres = zip(places, random.shuffle(list(places)), strict=True)
        points = [point for x, y in centres for point in scattered(random, size, reach, x, y)]
        return shuffled(random, points)

    # Two points need the link between them, but all the others come between them by x or by y.
    @cases.family("far-apart-when-sorted", 1)
    def far_apart_when_sorted(random: Random, index: int) -> Input:
        gap = max_points // 2
        above = [[x, high - random.between(0, gap)] for x in range(1, gap)]
        beside = [[high - random.between(0, gap), y] for y in range(1, gap)]
        return shuffled(random, [[0, 0], [gap, gap], *above, *beside])

    # Many ties and shared coordinates, sometimes in sorted order.
    @cases.sweep
    def crowded(random: Random) -> Input:
        points = scattered(random, random.between(3, 12), random.pick([2, 3, 6, 15]))
        return (random.pick([points, points, sorted(points)]),)

    # Groups that form apart and must then be merged.
    @cases.sweep
    def small_clusters(random: Random) -> Input:
        centres = scattered(random, random.between(2, 4), random.pick([8, 30, high - 2]))
        groups = [scattered(random, random.between(1, 4), 2, x, y) for x, y in centres]
        return shuffled(random, [point for group in groups for point in group])

    # Links that are huge, and differ by very little.
    @cases.sweep
    def near_the_edges(random: Random) -> Input:
        places = [low, low + 1, low + 3, -1, 0, 2, high - 2, high - 1, high]
        count = random.between(2, 7)
        return shuffled(random, [[random.pick(places), random.pick(places)] for _ in range(count)])

    @cases.growth("scattered")
    def many_points(random: Random, n: int) -> Input:
        return (scattered(random, n, high),)
