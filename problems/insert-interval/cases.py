from itertools import pairwise

from tromino import Cases, Random, bilingual, require

Intervals = list[list[int]]
Case = tuple[Intervals, list[int]]


# About one in five is a single point.
def apart(random: Random, count: int, low: int, high: int) -> Intervals:
    points = sorted(random.distinct(2 * count, low, high))
    return [[points[i], points[i + min(1, random.between(0, 4))]] for i in range(0, 2 * count, 2)]


def define(cases: Cases) -> None:
    max_length = cases.high("len(intervals)")
    top = cases.high("intervals[i][j]")

    @cases.promise
    def in_order(intervals: Intervals, new: list[int]) -> None:
        for first, second in pairwise(intervals):
            require(
                first[1] < second[0],
                bilingual(
                    "{0} does not start after {1} ends",
                    "{0} 的起点不在 {1} 的终点之后",
                    second,
                    first,
                ),
            )

    @cases.family("extremes", 4)
    def extremes(random: Random, index: int) -> Case:
        return [
            ([], [0, 0]),
            ([[0, top]], [top, top]),
            ([[0, 0], [top, top]], [1, top - 1]),
            ([[0, 0], [top, top]], [0, top]),
        ][index]

    places = [
        (1, 9),  # before all, and next to the first
        (5, 10),  # touches the first
        (61, 70),  # after all
        (60, 70),  # touches the last
        (21, 29),  # in a gap
        (20, 30),  # fills a gap
        (33, 36),  # inside one
        (30, 40),  # equals one
        (25, 45),  # holds one
        (15, 55),  # from the first to the last
    ]

    @cases.family("placed", len(places))
    def placed(random: Random, index: int) -> Case:
        shift = random.between(0, 900)
        intervals = [[shift + start, shift + start + 10] for start in (10, 30, 50)]
        return intervals, [shift + point for point in places[index]]

    @cases.family("small", 6)
    def small(random: Random, index: int) -> Case:
        count = 2 + 3 * index
        return apart(random, count, 0, 3 * count), sorted(random.ints(2, 0, 3 * count))

    @cases.family("large", 5)
    def large(random: Random, index: int) -> Case:
        start = random.between(1000, 40_000)
        news = [[0, 0], [top, top], [0, top], [start, start + 30], [start, start + top // 2]]
        return apart(random, max_length, 1, top - 1), news[index]

    # Each end of the new interval is on or next to an old end, where `<` and `<=` differ.
    def near_ends(random: Random, count: int, reach: int) -> Case:
        last = random.pick([2, 3, 5]) * count + 2
        low = random.pick([0] * 6 + [95, top - last])
        intervals = apart(random, count, low, low + last)
        first = random.between(0, count - 1)
        touched = [intervals[first], intervals[min(count - 1, first + random.between(0, reach))]]
        new = [random.pick(interval) + random.between(-1, 1) for interval in touched]
        return intervals, sorted(max(0, min(top, point)) for point in new)

    @cases.sweep
    def short_list(random: Random) -> Case:
        return near_ends(random, random.between(1, 6), 3)

    # Long enough for a binary search to take several steps, and for many intervals to merge.
    @cases.sweep
    def longer_list(random: Random) -> Case:
        count = random.between(5, random.pick([12] * 9 + [70]))
        return near_ends(random, count, random.pick([1, count]))

    def evenly_spaced(count: int) -> Intervals:
        return [[start, start + 1] for start in range(1, 3 * count, 3)]

    # For merging that removes one interval at a time.
    @cases.growth("covers-all")
    def covers_all(random: Random, n: int) -> Case:
        return evenly_spaced(n), [0, top]

    # For a scan that starts again after each merge.
    @cases.growth("covers-the-second-half")
    def covers_the_second_half(random: Random, n: int) -> Case:
        intervals = evenly_spaced(n)
        return intervals, [intervals[n // 2][0], top]

    @cases.growth("after-all")
    def after_all(random: Random, n: int) -> Case:
        return evenly_spaced(n), [top, top]
