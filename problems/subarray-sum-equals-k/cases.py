from itertools import pairwise

from tromino import Cases, Random

Input = tuple[list[int], int]


def with_totals(totals: list[int]) -> list[int]:
    """The array that has these running totals."""
    return [after - before for before, after in pairwise([0, *totals])]


def some_sum(random: Random, nums: list[int]) -> int:
    start, stop = sorted(random.distinct(2, 0, len(nums)))
    return sum(nums[start:stop])


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")
    min_k, max_k = cases.low("k"), cases.high("k")

    @cases.family("corners", 9)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([0], 0),
            ([7], 0),
            ([min_value], min_value),
            ([max_value], min_value),
            ([max_value, min_value], max_k),
            ([min_value, max_value], min_k),
            ([0, 0, 4, 0, 0], 4),
            ([9, -9, 9, -9], 0),
            ([-2, -3, -5, -2, -3], -5),
        ]
        return inputs[index]

    @cases.family("mixed", 6)
    def mixed(random: Random, index: int) -> Input:
        reach = [2, 3, 10, 5, 100, max_value][index]
        nums = random.ints(8 << index, -reach, reach)
        return nums, some_sum(random, nums)

    # A window would be right here if it were not for the zeros.
    @cases.family("one-sign", 2)
    def one_sign(random: Random, index: int) -> Input:
        sign = [1, -1][index]
        return [sign * random.pick([0, 0, 1, 2, 3]) for _ in range(60)], sign * 6

    # The sum passes k by far, and comes back to it.
    @cases.family("overshoot", 2)
    def overshoot(random: Random, index: int) -> Input:
        sign = [1, -1][index]
        climb = [sign * value for value in random.ints(80, 900, max_value)]
        return [*climb, sign * 5, *random.shuffle([-value for value in climb])], sign * 5

    # One running total occurs more often than a byte can count.
    @cases.family("few-totals", 2)
    def few_totals(random: Random, index: int) -> Input:
        return with_totals([7 * level for level in random.ints(900, -1, 1)]), [0, -7][index]

    # The largest answer, and the running totals that are furthest from zero.
    @cases.family("longest-equal", 3)
    def longest_equal(random: Random, index: int) -> Input:
        value, k = [(0, 0), (max_value, max_k), (min_value, min_k)][index]
        return [value] * max_length, k

    @cases.family("longest-mixed", 2)
    def longest_mixed(random: Random, index: int) -> Input:
        if index == 0:
            return random.ints(max_length, min_value, max_value), random.between(-500, 500)
        # Nearly all the running totals differ, and the whole array is one of the subarrays.
        nums = random.ints(max_length, -300, max_value)
        return nums, sum(nums)

    # The running totals keep returning to a few levels, which lie k apart.
    @cases.sweep
    def few_levels(random: Random) -> Input:
        gap = random.pick([1, 2, 3, 128, 250])
        levels = random.ints(random.between(2, 16), random.between(-2, 0), random.between(0, 2))
        return with_totals([gap * level for level in levels]), gap * random.between(-2, 2)

    # Zeros and pairs that cancel let a subarray start and end in several places.
    @cases.sweep
    def padded(random: Random) -> Input:
        core = random.ints(random.between(1, 4), -6, 9)
        value = random.pick([1, 4, 20, max_value])
        pads = [[], [0], [0, 0], [value, -value], [-value, value], [value]]
        before, after = (random.pick(pads) + random.pick(pads) for _ in range(2))
        return before + core + after, sum(core)

    # A small table or a narrow type confuses k with another number.
    @cases.sweep
    def wrapped_k(random: Random) -> Input:
        nums = random.ints(random.between(1, 10), min_value, max_value)
        shift = random.pick([0, 0, 2**8, 2**16, 2**20, 1000, 2001, 10**4, 10**5, 10**6])
        return nums, some_sum(random, nums) + random.pick([shift, -shift])

    @cases.growth("all-zero")
    def all_zero(random: Random, n: int) -> Input:
        return [0] * n, 0

    @cases.growth("different-totals")
    def different_totals(random: Random, n: int) -> Input:
        nums = random.ints(n, -100, max_value)
        return nums, sum(nums[: n // 2])
