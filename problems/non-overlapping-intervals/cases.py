from tromino import Cases, Random

Case = tuple[list[list[int]]]


def scattered(random: Random, count: int, low: int, high: int, longest: int) -> Case:
    starts = random.ints(count, low, high - longest)
    return ([[start, start + random.between(1, longest)] for start in starts],)


def define(cases: Cases) -> None:
    max_length = cases.high("len(intervals)")
    min_point, max_point = cases.low("intervals[i][j]"), cases.high("intervals[i][j]")

    traps = [
        [[min_point, max_point]],
        [[max_point - 1, max_point], [min_point, min_point + 1]],
        [[0, 10], [9, 12], [11, 20]],  # the shortest blocks two
        [[0, 50], [3, 4], [6, 8], [20, 21]],  # the first to start blocks all
        [[-9, -7], [-6, -4], [-3, -1]],  # all end before 0
        # The one with the fewest overlaps, [5, 7], is in no best choice.
        [[0, 3], [3, 6], [6, 9], [9, 12], [5, 7], *[[2, 4], [8, 10]] * 3],
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Case:
        return (traps[index],)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> Case:
        return scattered(random, 4 + 5 * index, -10 - 5 * index, 10 + 5 * index, 3 + 2 * index)

    @cases.family("medium", 3)
    def medium(random: Random, index: int) -> Case:
        return scattered(random, 2000, min_point, max_point, [40, 1000, max_point][index])

    @cases.family("all-equal", 2)
    def all_equal(random: Random, index: int) -> Case:
        return (scattered(random, 1, -99, 99, 9)[0] * [5, 10**4][index],)

    @cases.family("touching", 2)
    def touching(random: Random, index: int) -> Case:
        count = [9, 5000][index]
        return ([[start, start + 1] for start in random.distinct(count, -4, count - 5)],)

    @cases.family("largest", 1)
    def largest(random: Random, index: int) -> Case:
        return scattered(random, max_length, min_point, max_point, 4)

    # Nearly all hold one point, so a scan for the nearest that does not overlap goes all the way.
    @cases.family("crowded", 1)
    def crowded(random: Random, index: int) -> Case:
        (intervals,) = scattered(random, 30, -20, 30, 6)
        codes = random.ints(max_length - len(intervals), 0, 24)
        return (intervals + [[code // 5, 5 + code % 5] for code in codes],)

    # In any order, and around 0 or at either end of the range.
    def arranged(random: Random, intervals: list[list[int]]) -> Case:
        first, last = min(intervals)[0], max(end for _, end in intervals)
        shift = random.pick([0, 0, 0, -last // 2, -last, min_point - first, max_point - last])
        moved = sorted([start + shift, end + shift] for start, end in intervals)
        return (random.pick([moved, moved[::-1], *[random.shuffle(moved[:])] * 3]),)

    @cases.sweep
    def mixed_lengths(random: Random) -> Case:
        count = random.between(4, random.pick([8, 12, 24]))
        starts = random.ints(count, 0, random.pick([count // 2, count, 2 * count]))
        lengths = [1, 1, 2, 2, 3, 4, count]
        return arranged(random, [[start, start + random.pick(lengths)] for start in starts])

    # A row that can all stay, and decoys across its joints that are shorter or have fewer overlaps.
    @cases.sweep
    def decoys(random: Random) -> Case:
        count, length = random.between(3, 6), random.between(3, 6)
        intervals = [[at * length, (at + 1) * length] for at in range(count)]
        for joint in range(length, count * length, length):
            for _ in range(random.pick([0, 1, 1, 3])):
                before, after = random.ints(2, 1, length // 2)
                intervals.append([joint - before, joint + after])
        return arranged(random, intervals)

    # Many stay, so a comparison with all that are kept is long.
    @cases.growth("short-intervals")
    def short_intervals(random: Random, n: int) -> Case:
        return scattered(random, n, -n, n, 4)

    # Only one stays, so a scan for one that does not overlap goes all the way.
    @cases.growth("all-overlap")
    def all_overlap(random: Random, n: int) -> Case:
        return ([[-random.between(1, n), random.between(1, n)] for _ in range(n)],)
