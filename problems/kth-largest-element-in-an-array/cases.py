from tromino import Cases, Random

Input = tuple[list[int], int]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    traps = [
        ([0], 1),
        ([min_value, max_value], 1),
        ([max_value, min_value], 2),
        ([-7, -2, -5], 1),  # 0 is larger than every value
        ([4, 4, 4, 4], 4),
        ([6, 1, 6, 3], 2),  # the last copy of a value
        ([6, 1, 6, 3], 3),  # and the place just after it
        ([9, 100, 20, -1, -10], 2),  # as text, the values have another order
        ([-1, max_value, 0, min_value, 1], 4),
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Input:
        return traps[index]

    @cases.family("mixed", 7)
    def mixed(random: Random, index: int) -> Input:
        length, reach = 8 << index, [5, 50, max_value][index % 3]
        return random.ints(length, -reach, reach), random.between(2, length - 1)

    # These are kept short enough that a quickselect with a fixed pivot passes.
    @cases.family("in-order", 3)
    def in_order(random: Random, index: int) -> Input:
        rising = sorted(random.distinct(1500, min_value, max_value))
        return [rising, rising[::-1], rising[::2] + rising[::-2]][index], len(rising) // 2

    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> Input:
        return random.ints(max_length, min_value, max_value), [max_length // 2, max_length][index]

    # A partition into two parts removes only one of these values in each round.
    @cases.family("all-equal", 1)
    def all_equal(random: Random, index: int) -> Input:
        return [random.between(-9, 9)] * max_length, random.between(45_000, 55_000)

    # The answer comes just after a run whose length does not fit in 16 bits.
    @cases.family("long-run", 1)
    def long_run(random: Random, index: int) -> Input:
        run = 2**16 + 500
        rest = [2, *random.ints(max_length - run - 1, -9, 1)]
        return random.shuffle([3] * run + rest), run + 1

    def arranged(random: Random, nums: list[int]) -> list[int]:
        rising = sorted(nums)
        return random.pick([rising, rising[::-1], *[random.shuffle(nums)] * 3])

    # Place k is the first or the last of a run, among values that a table may confuse.
    @cases.sweep
    def end_of_a_run(random: Random) -> Input:
        edges = [min_value, min_value + 1, -100, -1, 0, 1, 100, max_value - 1, max_value]
        values = random.shuffle(random.pick([edges, list(range(-4, 5))]))[: random.between(2, 6)]
        nums = [value for value in values for _ in range(random.between(1, 5))]
        larger = sum(value > values[0] for value in nums)
        return arranged(random, nums), larger + random.pick([1, nums.count(values[0])])

    # With different values, a slip by one place always shows. There are enough for a deep heap.
    @cases.sweep
    def all_different(random: Random) -> Input:
        length = random.between(3, 40)
        reach = random.pick([length, 300, max_value])
        return arranged(random, random.distinct(length, -reach, reach)), random.between(1, length)

    @cases.growth("shuffled")
    def shuffled(random: Random, n: int) -> Input:
        return random.ints(n, min_value, max_value), (n + 1) // 2

    # A pivot from either end is the worst one.
    @cases.growth("rising")
    def rising(random: Random, n: int) -> Input:
        return sorted(random.ints(n, min_value, max_value)), (n + 1) // 2

    @cases.growth("all-equal")
    def one_value(random: Random, n: int) -> Input:
        return [7] * n, (n + 1) // 2
