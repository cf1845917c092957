from tromino import Cases, Random

Case = tuple[list[list[int]]]


def shuffled(random: Random, intervals: list[list[int]]) -> Case:
    random.shuffle(intervals)
    return (intervals,)


def scattered(random: Random, count: int, top: int, longest: int) -> Case:
    starts = random.ints(count, 0, top - longest)
    return ([[start, start + random.between(0, longest)] for start in starts],)


def define(cases: Cases) -> None:
    max_length = cases.high("len(intervals)")
    max_point = cases.high("intervals[i][j]")

    traps = [
        [[0, 20], [3, 4], [8, 9], [15, 22]],  # the first outlasts its neighbours
        [[5, 6], [8, 9], [12, 13], [2, 30]],  # the last joins all the others
        [[4, 9], [4, 4], [9, 9], [4, 6], [4, 9]],  # equal starts, and a repeat
        [[1, 7], [0, 0], [8, 8]],  # no integer lies in the gaps
        [[100, 200], [20, 30], [9, 25]],  # in order only if compared as text
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Case:
        return (traps[index],)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> Case:
        return scattered(random, 3 + 4 * index, 15 + 15 * index, 3 + index)

    @cases.family("large", 3)
    def large(random: Random, index: int) -> Case:
        return scattered(random, [1000, 3000, max_length][index], max_point, [30, 10, 2][index])

    @cases.family("touching", 2)
    def touching(random: Random, index: int) -> Case:
        count = [12, min(max_length, max_point)][index]
        return shuffled(random, [[i, i + 1] for i in range(count)])

    @cases.family("all-apart", 1)
    def all_apart(random: Random, index: int) -> Case:
        return ([[point, point] for point in random.distinct(max_length, 0, max_point)],)

    @cases.family("nested", 1)
    def nested(random: Random, index: int) -> Case:
        starts = range(random.between(1, 99), max_point // 2)
        return shuffled(random, [[start, max_point - start] for start in starts])

    # Equal intervals break a sort that compares with `<=`, and 256 of them a count of 8 bits.
    @cases.family("repeats", 1)
    def repeats(random: Random, index: int) -> Case:
        return shuffled(random, [[0, 0], [2, 5], [5, 7], [8, 8], [9, max_point]] * 256)

    # In any order, and now and then at the top of the range.
    def arranged(random: Random, intervals: list[list[int]]) -> Case:
        shift = random.pick([0] * 6 + [90, max_point - max(end for _, end in intervals)])
        moved = sorted([start + shift, end + shift] for start, end in intervals)
        return (random.pick([moved, moved[::-1], *[random.shuffle(moved[:])] * 3]),)

    # Points and short intervals, with a few long ones that hold or join them.
    @cases.sweep
    def mixed_lengths(random: Random) -> Case:
        count = random.between(4, random.pick([8, 12, 24]))
        starts = random.ints(count, 0, random.between(1, 4) * count)
        lengths = [0, 0, 1, 1, 2, 3, count]
        return arranged(random, [[start, start + random.pick(lengths)] for start in starts])

    # Each meets only its neighbours or misses one by 1, so a single pass leaves parts unmerged.
    @cases.sweep
    def chain(random: Random) -> Case:
        intervals, end = [], 1
        for _ in range(random.between(4, random.pick([8, 12, 24]))):
            start = end + random.pick([-1, 0, 0, 0, 1])
            end = max(end, start + random.between(0, 3))
            intervals.append([start, end])
        return arranged(random, intervals)

    # Nothing merges, so a search among the merged intervals passes them all.
    @cases.growth("all-apart")
    def points(random: Random, n: int) -> Case:
        return ([[point, point] for point in random.distinct(n, 0, n)],)

    # All merge, but each meets only its two neighbours.
    @cases.growth("touching")
    def end_to_end(random: Random, n: int) -> Case:
        return shuffled(random, [[i, i + 1] for i in range(n)])

    # The lengths grow with n, so that marking each point of each interval is quadratic.
    @cases.growth("long-intervals")
    def long_intervals(random: Random, n: int) -> Case:
        return scattered(random, n, n, n // 2)
