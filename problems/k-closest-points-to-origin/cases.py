from math import isqrt

from tromino import Cases, Random, bilingual, require

Point = list[int]
Input = tuple[list[Point], int]


def squared(point: Point) -> int:
    return point[0] ** 2 + point[1] ** 2


def fair_ks(points: list[Point]) -> list[int]:
    squares = sorted(map(squared, points))
    return [k for k in range(1, len(points)) if squares[k - 1] < squares[k]] + [len(points)]


def with_k_near(points: list[Point], wanted: int) -> Input:
    return points, min(fair_ks(points), key=lambda k: abs(k - wanted))


def with_any_k(random: Random, points: list[Point]) -> Input:
    ks = fair_ks(points)
    return points, random.pick(ks[:-1] or ks)


def scattered(random: Random, count: int, reach: int) -> list[Point]:
    return [random.ints(2, -reach, reach) for _ in range(count)]


def mirrored(random: Random, point: Point) -> Point:
    """One of the eight images of the point, which are all equally far."""
    return random.shuffle([random.pick([1, -1]) * each for each in point])


def near_circle(random: Random, count: int, radius: int) -> list[Point]:
    xs = random.ints(count, 0, radius)
    return [mirrored(random, [x, isqrt(radius**2 - x**2)]) for x in xs]


def define(cases: Cases) -> None:
    max_length, edge = cases.high("len(points)"), cases.high("points[i][j]")

    traps = [
        ([[0, 0]], 1),
        ([[edge, edge], [-edge, -edge]], 2),
        ([[-edge, edge], [edge, 1 - edge], [edge, -edge]], 1),
        ([[0, 7], [4, 4]], 1),  # |x| + |y| prefers the other point
        ([[5, 5], [0, 6]], 1),  # and here the larger coordinate does
        ([[-8, -8], [1, 2], [0, 0]], 2),
        ([[2, 2], [2, 1], [2, 0]], 1),  # the roots have the same whole part
        ([[3, 4], [9, 9], [-5, 0], [4, -3]], 3),
        ([[6, 1], [2, 2], [6, 1], [2, 2], [2, 2]], 3),
        # A 32-bit float cannot tell these apart.
        ([[edge, 1], [edge, 0], [-1, edge]], 1),
        ([[edge, edge - 2], [edge - 1, edge - 1], [2 - edge, edge]], 1),
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Input:
        return traps[index]

    @cases.family("scattered", 5)
    def some_points(random: Random, index: int) -> Input:
        return with_any_k(random, scattered(random, 6 << index, 3 << 2 * index))

    # All the distances are within 1 of each other.
    @cases.family("near-circle", 3)
    def circle(random: Random, index: int) -> Input:
        count, radius = [(12, 25), (60, 1000), (500, edge)][index]
        return with_k_near(near_circle(random, count, radius), count // 2)

    # These two families are kept short enough that a quickselect with any pivot passes.
    @cases.family("in-order", 2)
    def in_order(random: Random, index: int) -> Input:
        points = sorted(scattered(random, 600, edge), key=squared, reverse=index == 1)
        return with_k_near(points, 300)

    @cases.family("many-ties", 2)
    def many_ties(random: Random, index: int) -> Input:
        places = [[[edge, edge]], [[0, 5], [3, 4], [1, 5], [2, 5]]][index]
        return with_k_near([mirrored(random, random.pick(places)) for _ in range(600)], 300)

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        wanted = [1, max_length // 2, max_length - 10, max_length][index]
        return with_k_near(scattered(random, max_length, edge), wanted)

    # Equal points and equal distances, inside the answer and outside it.
    @cases.sweep
    def ties(random: Random) -> Input:
        places = scattered(random, random.between(2, 5), random.pick([2, 5, 8]))
        points = [mirrored(random, random.pick(places)) for _ in range(random.between(3, 12))]
        return with_any_k(random, points)

    # Only the exact distance gives the right order.
    @cases.sweep
    def near_ties(random: Random) -> Input:
        radius = random.between(4, random.pick([12, 300, edge]))
        return with_any_k(random, near_circle(random, random.between(2, 10), radius))

    # Far from the origin, the squares differ by only a few units.
    @cases.sweep
    def far_near_ties(random: Random) -> Input:
        far, steps = random.between(edge // 2, edge - 4), random.ints(random.between(2, 6), 0, 4)
        on_axis = [[far, step] for step in steps]
        on_diagonal = [[far + step, far - step] for step in steps]
        points = [mirrored(random, point) for point in random.pick([on_axis, on_diagonal])]
        return with_any_k(random, points)

    @cases.promise
    def one_answer(points: list[Point], k: int) -> None:
        require(
            k in fair_ks(points),
            bilingual(
                "a point in the answer is as far from the origin as a point outside it",
                "第 k 近和第 k + 1 近的点到原点的距离相等",
            ),
        )

    @cases.explainer
    def why_not(points: list[Point], k: int, point: Point) -> None:
        require(point in points, bilingual("it is not in points", "points 中没有这个点"))
        closer = sum(squared(other) < squared(point) for other in points)
        require(
            closer < k,
            bilingual(
                "by distance it is in place {0}, and k is {1}",
                "它按距离排在第 {0} 位，而 k 是 {1}",
                closer + 1,
                k,
            ),
        )

    @cases.growth("half")
    def half(random: Random, n: int) -> Input:
        return with_k_near(scattered(random, n, edge), n // 2)

    # Every point enters the heap, and a pivot from either end is the worst one.
    @cases.growth("farthest-first")
    def farthest_first(random: Random, n: int) -> Input:
        return with_k_near(sorted(scattered(random, n, edge), key=squared, reverse=True), n // 2)
