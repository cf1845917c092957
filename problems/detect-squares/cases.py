from collections.abc import Iterable
from itertools import product

from tromino import Cases, Random

Point = tuple[int, int]
Call = tuple[str] | tuple[str, list[int]]

NEW: Call = ("DetectSquares",)
DIRECTIONS = list(product((1, -1), repeat=2))


def adds(points: Iterable[Point]) -> list[Call]:
    return [("add", list(point)) for point in points]


def counts(points: Iterable[Point]) -> list[Call]:
    return [("count", list(point)) for point in points]


def corners(x: int, y: int, width: int, height: int) -> list[Point]:
    """Those of a rectangle, starting with (x, y). A side may be negative."""
    return [(x, y), (x + width, y), (x, y + height), (x + width, y + height)]


def asked_everywhere(points: list[Point]) -> list[Call]:
    """Stores all the points but the first, and asks about each."""
    return [NEW, *adds(points[1:]), *counts(dict.fromkeys(points))]


def mixed(random: Random, places: list[Point], count: int) -> list[Call]:
    kinds = ["add", "add", "add", "count"]
    calls: list[Call] = [NEW]
    for kind in [*(random.pick(kinds) for _ in range(count)), "count", "count"]:
        calls.append((kind, list(random.pick(places))))
    return calls


def define(cases: Cases) -> None:
    max_calls, far = cases.high("calls"), cases.high("point[0]")

    @cases.family("no-square", 5)
    def no_square(random: Random, index: int) -> list[Call]:
        inputs = [
            [(0, 0)],
            [(4, 4)] * 4,
            [(3, 3), (3, 5), (3, 7), (5, 3), (7, 3)],
            [(2, 0), (4, 2), (2, 4), (0, 2)],
            corners(0, 0, far, far - 1),
        ]
        return asked_everywhere(inputs[index])

    # The largest square, asked from each of its corners.
    @cases.family("whole-plane", 4)
    def whole_plane(random: Random, index: int) -> list[Call]:
        right, up = DIRECTIONS[index]
        x, y = (0 if step > 0 else far for step in (right, up))
        return asked_everywhere(corners(x, y, right * far, up * far))

    # Squares in all four directions, which share corners. Java's == compares boxed integers by
    # value only up to 127.
    @cases.family("all-around", 2)
    def all_around(random: Random, index: int) -> list[Call]:
        steps = [(0, -1, 1), (0, -200, -70, 70, 200)][index]
        return asked_everywhere([(500 + x, 600 + y) for x, y in product(steps, repeat=2)])

    # Each corner has its own number of copies, and the same question follows every change.
    @cases.family("repeats", 1)
    def repeats(random: Random, index: int) -> list[Call]:
        asked, *others = corners(2, 9, 4, -4)
        points = random.shuffle([asked, *others * 2, *others[1:], *others[2:] * 2])
        return [NEW, *(call for add in adds(points) for call in (add, *counts([asked])))]

    # One corner is missing, but another point has the same key: its digits run together in the
    # same way, or it packs into the same number with the base 1000.
    @cases.family("same-key", 4)
    def same_key(random: Random, index: int) -> list[Call]:
        points = [
            [(1, 10), (3, 10), (3, 12), (11, 2)],
            [(5, far - 2), (7, far - 2), (7, far), (6, 0)],
        ][index // 2]
        return asked_everywhere([(y, x) for x, y in points] if index % 2 else points)

    # Two corners lie outside the plane, where a negative index or a packed key finds other points.
    @cases.family("wrapped", 4)
    def wrapped(random: Random, index: int) -> list[Call]:
        carry = index // 2
        points = [(5, 0), (7, 0), (5 - carry, far - 1), (7 - carry, far - 1)]
        return asked_everywhere([(y, x) for x, y in points] if index % 2 else points)

    @cases.family("lattice", 4)
    def lattice(random: Random, index: int) -> list[Call]:
        side = [3, 4, 6, 10][index]
        lines = range(0, far + 1, far // (side - 1))
        return mixed(random, list(product(lines, repeat=2)), 3 * side * side)

    # The largest answer that the bounds allow.
    @cases.family("three-piles", 1)
    def three_piles(random: Random, index: int) -> list[Call]:
        asked, *others = corners(1, 1, 1, 1)
        return [NEW, *adds((others * max_calls)[: max_calls - 1]), *counts([asked])]

    # The row, the column and the diagonal of one point are full, which is the worst case for trying
    # pairs of points. Questions are few enough that trying every length of a side passes.
    def rays(random: Random, n: int) -> list[Call]:
        questions = n // 8 + 1
        sides = range(1, n // 3 + 1)
        points = [point for side in sides for point in corners(0, 0, side, side)[1:]]
        points = random.shuffle(points[: n - questions])
        calls = [NEW, *adds(points[questions:])]
        for add in adds(points[:questions]):
            calls += [add, *counts([(0, 0)])]
        return calls

    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> list[Call]:
        if index == 0:
            return rays(random, max_calls)
        places = random.shuffle(list(product(range(480, 530), repeat=2)))
        return [NEW, *adds(places[:2000]), *counts(places[-700:-400])]

    # So few places that squares, repeats and questions about stored points are all common.
    @cases.sweep
    def small_lattice(random: Random) -> list[Call]:
        step = random.pick([1, 1, 2, 9, far // 2])
        start = random.pick([0, far - 2 * step])
        xs, ys = ([start + step * at for at in range(random.between(2, 3))] for _ in "xy")
        return mixed(random, list(product(xs, ys)), random.between(4, 14))

    # A square in any direction, with repeated corners. One of the points may be moved by 1.
    @cases.sweep
    def near_square(random: Random) -> list[Call]:
        side, (right, up) = random.between(1, 4), random.pick(DIRECTIONS)
        x, y = random.ints(2, 5, 12)
        asked, *others = corners(x, y, right * side, up * side)
        points = [point for point in others for _ in range(random.pick([1, 1, 2, 3]))]
        x, y = random.shuffle(points).pop()
        points.append(random.pick([(x, y), (x, y), (x + 1, y), (x, y - 1)]))
        return asked_everywhere([asked, *points, *[asked] * random.between(0, 1)])

    cases.growth("rays")(rays)
