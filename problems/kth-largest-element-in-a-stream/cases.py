from tromino import Cases, Random

Call = tuple[str, int, list[int]] | tuple[str, int]


def stream(k: int, nums: list[int], added: list[int]) -> list[Call]:
    return [("KthLargest", k, nums), *(("add", value) for value in added)]


def define(cases: Cases) -> None:
    max_calls, max_length = cases.high("calls"), cases.high("len(nums)")
    min_value, max_value = cases.low("val"), cases.high("val")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> list[Call]:
        inputs = [
            (1, [], [0]),
            (1, [], [-6, -8, -1]),
            (1, [min_value], [min_value, min_value + 1, max_value]),
            (3, [min_value, min_value], [min_value, max_value, max_value, max_value]),
            (2, [max_value, max_value], [min_value, max_value]),
            (2, [0, 0], [-1, 1, 0, 1]),
        ]
        return stream(*inputs[index])

    # The first call must keep its number, whether that is the smallest, the largest or neither.
    @cases.family("one-short", 3)
    def one_short(random: Random, index: int) -> list[Call]:
        nums = sorted(random.distinct(7, -50, 20))
        first = nums.pop([0, 3, 6][index])
        return stream(7, random.shuffle(nums), [first, *random.ints(6, -50, 50)])

    # Most of nums must go, and the numbers that stay are at its end, at its start or anywhere.
    @cases.family("long-start", 3)
    def long_start(random: Random, index: int) -> list[Call]:
        nums = random.distinct(20, -99, 99)
        ordered = [sorted(nums), sorted(nums, reverse=True), nums][index]
        return stream(4, ordered, [-100, *random.ints(8, 0, 150)])

    @cases.family("many-repeats", 3)
    def many_repeats(random: Random, index: int) -> list[Call]:
        k = [3, 20, 300][index]
        return stream(k, random.ints(k + 2, -1, 1), random.ints(3 * k, -1, 2))

    @cases.family("ordered", 4)
    def ordered(random: Random, index: int) -> list[Call]:
        k = 5 if index < 2 else 100
        added = sorted(random.ints(3 * k, -1000, 1000), reverse=index % 2 == 0)
        return stream(k, random.ints(k, -1000, 1000), added)

    # Every number of nums becomes the answer in turn, so a fault anywhere in a heap shows.
    def replaced(random: Random, k: int, calls: int) -> list[Call]:
        return stream(k, random.ints(k - 1, min_value, -1), random.ints(calls, 0, max_value))

    @cases.family("all-replaced", 4)
    def all_replaced(random: Random, index: int) -> list[Call]:
        k = [7, 8, 33, 500][index]
        return replaced(random, k, 2 * k)

    # The answer is far from both ends of the sorted numbers.
    def in_the_middle(random: Random, n: int) -> list[Call]:
        nums = random.ints(n, min_value, max_value)
        return stream(n // 2, nums, random.ints(n, min_value // 2, max_value))

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> list[Call]:
        if index == 0:
            return replaced(random, max_length + 1, max_calls)
        if index == 1:
            return in_the_middle(random, max_calls)
        return stream(2, random.ints(max_length, min_value, -1), list(range(max_calls)))

    # Few different values, with k at each end of its range or between them.
    @cases.sweep
    def few_values(random: Random) -> list[Call]:
        edges = [min_value, min_value + 1, -1, 0, 1, max_value - 1, max_value]
        pool = random.pick([edges, [-3, -2, -1], [-1, 0, 1, 2], [2, 9, 10, 100, 1000]])
        nums = [random.pick(pool) for _ in range(random.between(0, 7))]
        k = random.pick([1, len(nums) + 1, random.between(1, len(nums) + 1)])
        return stream(k, nums, [random.pick(pool) for _ in range(random.between(1, 8))])

    # The numbers drift upwards, so the answer keeps changing.
    @cases.sweep
    def drifting_up(random: Random) -> list[Call]:
        nums = random.ints(random.between(2, 12), -9, 9)
        added = [random.between(-6, 6) + 2 * step for step in range(random.between(3, 12))]
        return stream(random.between(2, len(nums) + 1), nums, added)

    cases.growth("in-the-middle")(in_the_middle)

    @cases.growth("all-replaced")
    def growing_replaced(random: Random, n: int) -> list[Call]:
        return replaced(random, n + 1, n)
