from math import isqrt

from tromino import Cases, Random

Points = list[list[int]]
Arguments = tuple[Points]


def scattered(random: Random, count: int, reach: int) -> Points:
    """Different points, with both coordinates from -reach to reach."""
    side = 2 * reach + 1
    places = random.distinct(count, 0, side * side - 1)
    return [[place // side - reach, place % side - reach] for place in places]


def spaced(random: Random, count: int, start: int, step: int) -> list[int]:
    """Rising values, at least three quarters of a step apart."""
    return [start + step * place + random.between(0, step // 4) for place in range(count)]


def upright_line(random: Random, count: int, reach: int) -> Points:
    x = random.between(-reach, reach)
    return [[x, y] for y in spaced(random, count, -reach, 2 * reach // count)]


def turned(points: Points) -> Points:
    return [[y, x] for x, y in points]


def cross(random: Random, count: int, reach: int) -> Points:
    """Half the points lie between the closest two in the order of x, and half in that of y."""
    step = 4 * reach // (count + 16)
    near = random.between(1, step // 4)
    points = [[-near, -near], [near, random.between(1, near)]]
    for arm, (across, up) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
        distances = spaced(random, (count - 2 + arm) // 4, 2 * step, step)
        points += [[across * distance, up * distance] for distance in distances]
    return points


def lattice(random: Random, count: int, reach: int) -> Points:
    """Nearly every point has a neighbour at nearly the least distance."""
    side = isqrt(count - 1) + 1
    step = 2 * reach // side
    return [
        [-reach + step * place + random.between(0, step // 16) for place in divmod(index, side)]
        for index in range(count)
    ]


def hidden_in_the_strip(random: Random, others: int) -> Points:
    """The closest pair crosses the middle, with other points of the strip between them in y."""
    points = [[-1, 0], [1, 18]]
    points += [[-19, random.between(14, 17)], [19, random.between(1, 4)]][:others]
    far = spaced(random, random.between(1, 3), 50, 40)
    points += [[x * side, random.between(-30, 30)] for x in far for side in (-1, 1)]
    flip, shift = random.pick((1, -1)), random.between(-50, 50)
    return [[x + shift, y * flip] for x, y in points]


def define(cases: Cases) -> None:
    most = cases.high("len(points)")
    reach = cases.high("points[i][0]")

    @cases.family("far-apart", 4)
    def far_apart(random: Random, index: int) -> Arguments:
        return (
            (
                [[-reach, -reach], [reach, reach]],
                [[x, y] for x in (reach, -reach) for y in (-reach, reach)],
                # This square is 2^32, which is 0 in 32 bits.
                [[0, 0], [0, 2**16]],
                scattered(random, 9, reach),
            )[index],
        )

    @cases.family("scattered", 5)
    def any_points(random: Random, index: int) -> Arguments:
        count = (3, 5, 8, 33, 400)[index]
        return (scattered(random, count, count * count),)

    @cases.family("one-repeated", 2)
    def one_repeated(random: Random, index: int) -> Arguments:
        points = scattered(random, (1, 60)[index], 500)
        return (random.shuffle([*points, random.pick(points)]),)

    @cases.family("hidden-in-the-strip", 2)
    def hidden(random: Random, index: int) -> Arguments:
        return (random.shuffle(hidden_in_the_strip(random, 1 + index)),)

    @cases.family("shapes", 4)
    def shapes(random: Random, index: int) -> Arguments:
        shape, count = ((upright_line, 7), (lattice, 49), (cross, 18), (cross, 300))[index]
        return (random.shuffle(shape(random, count, 40 * count)),)

    # In a line or a cross, a search that is pruned by one coordinate tries most pairs.
    @cases.family("large-line", 2)
    def large_line(random: Random, index: int) -> Arguments:
        points = random.shuffle(upright_line(random, most, reach))
        return (turned(points) if index else points,)

    @cases.family("large-shapes", 3)
    def large_shapes(random: Random, index: int) -> Arguments:
        return (random.shuffle((scattered, lattice, cross)[index](random, most, reach)),)

    # A strip that keeps ties compares all of these with each other.
    @cases.family("large-one-place", 1)
    def large_one_place(random: Random, index: int) -> Arguments:
        return (scattered(random, 1, reach) * most,)

    @cases.sweep
    def different_points(random: Random) -> Arguments:
        return (scattered(random, random.between(3, 12), random.pick((4, 9, 30, 1000))),)

    # Points with the same x fall on both sides of the dividing line.
    @cases.sweep
    def few_columns(random: Random) -> Arguments:
        columns = random.distinct(random.between(1, 3), -5, 5)
        heights = random.distinct(random.between(4, 10), -25, 25)
        points = [[random.pick(columns), y] for y in heights]
        return (random.pick((points, points, turned(points))),)

    @cases.sweep
    def across_the_middle(random: Random) -> Arguments:
        return (random.shuffle(hidden_in_the_strip(random, random.between(0, 2))),)

    @cases.sweep
    def near_ties(random: Random) -> Arguments:
        return (random.shuffle(lattice(random, random.between(4, 16), 70)),)

    @cases.growth("scattered")
    def growing_scatter(random: Random, n: int) -> Arguments:
        return (scattered(random, n, reach),)

    @cases.growth("upright-line")
    def growing_line(random: Random, n: int) -> Arguments:
        return (random.shuffle(upright_line(random, n, reach)),)

    @cases.growth("cross")
    def growing_cross(random: Random, n: int) -> Arguments:
        return (random.shuffle(cross(random, n, reach)),)
