from tromino import Cases, Random

Intervals = list[list[int]]
Input = tuple[Intervals, list[int]]


def scattered(random: Random, count: int, top: int, longest: int) -> Intervals:
    lefts = random.ints(count, 1, top)
    return [[left, min(top, left + random.between(0, longest - 1))] for left in lefts]


def nested(count: int, top: int) -> Intervals:
    step, middle = top // (2 * count), top // 2
    reaches = range(0, count * step, step)
    return [[middle - reach, middle + reach + 1] for reach in reaches]


def define(cases: Cases) -> None:
    max_length, max_value = cases.high("len(intervals)"), cases.high("queries[i]")

    def near_ends(random: Random, intervals: Intervals, count: int) -> Input:
        ends = [random.pick(random.pick(intervals)) for _ in range(count)]
        return intervals, [min(max_value, max(1, end + random.between(-1, 1))) for end in ends]

    traps = [
        ([[1, 1]], [1]),
        ([[1, max_value]], [max_value, 1]),  # the size is as large as a likely "infinity"
        ([[max_value, max_value], [1, 1]], [2, max_value, max_value - 1, 1]),
        ([[4, 6]], [7, 6, 5, 4, 3]),
        ([[1, 2], [2, 3], [3, 4], [1, 20]], [2, 9]),  # several end between two queries
        ([[1, 9], [8, 11]], [8]),  # the smallest ends last
        ([[1, 4], [3, 12]], [3]),  # the smallest starts first
        ([[1, 7], [6, 9]], [6, 8, 10]),  # an ended interval hides below the top of the heap
        ([[2, 5], [2, 5], [4, 7]], [5, 5, 6, 5, 8]),  # equal sizes, of which one outlasts the rest
        ([[3, 9], [3, 4], [3, 6]], [7, 3, 5]),
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Input:
        return traps[index]

    @cases.family("scattered", 6)
    def some_intervals(random: Random, index: int) -> Input:
        count, top = 5 << index, 30 * 10**index
        return near_ends(random, scattered(random, count, top, top // 5), 2 * count)

    @cases.family("nested", 2)
    def some_nested(random: Random, index: int) -> Input:
        count, top = [(8, 50), (300, max_value)][index]
        return near_ends(random, random.shuffle(nested(count, top)), 2 * count)

    @cases.family("lopsided", 2)
    def lopsided(random: Random, index: int) -> Input:
        count, asked = [(2000, 3), (3, 2000)][index]
        return near_ends(random, scattered(random, count, 500, 200), asked)

    # Half of the queries lie in half of the intervals or more, and all the sizes differ.
    @cases.family("longest-nested", 1)
    def longest_nested(random: Random, index: int) -> Input:
        return nested(max_length, max_value), random.ints(max_length, 1, max_value)

    # Intervals come and go all the time, and a search for most of the queries finds none.
    @cases.family("longest-scattered", 1)
    def longest_scattered(random: Random, index: int) -> Input:
        top = max_value // 10
        return scattered(random, max_length, top, 10), random.ints(max_length, 1, top)

    # Short intervals come and go while long ones wait below them in the heap.
    @cases.sweep
    def mixed_sizes(random: Random) -> Input:
        top = random.pick([10, 25, 60])
        intervals = scattered(random, random.between(1, 7), top, 4)
        intervals += scattered(random, random.between(1, 4), top, top)
        shift = random.pick([0] * 30 + [max_value - top])
        moved = [[left + shift, right + shift] for left, right in random.shuffle(intervals)]
        return near_ends(random, moved, random.between(1, 8))

    # The sizes tie or differ by one, so a size alone does not tell which interval has ended.
    @cases.sweep
    def close_sizes(random: Random) -> Input:
        size, lefts = random.between(1, 6), random.ints(random.between(2, 8), 1, 14)
        intervals = [[left, left + size - random.between(0, 1)] for left in lefts]
        return intervals, random.ints(random.between(2, 10), 1, 15 + size)

    # The values grow with n, so that a visit to each number of each interval is quadratic.
    @cases.growth("nested")
    def all_nested(random: Random, n: int) -> Input:
        return random.shuffle(nested(n, 8 * n)), random.ints(n, 1, 8 * n)

    @cases.growth("scattered")
    def all_short(random: Random, n: int) -> Input:
        return scattered(random, n, 8 * n, 8), random.ints(n, 1, 8 * n)
