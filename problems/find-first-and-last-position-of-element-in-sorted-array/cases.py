from tromino import Cases, Random

Input = tuple[list[int], int]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def with_run(
        random: Random, before: int, copies: int, after: int, target: int, reach: int
    ) -> Input:
        smaller = sorted(random.ints(before, target - reach, target - 1))
        larger = sorted(random.ints(after, target + 1, target + reach))
        return smaller + [target] * copies + larger, target

    @cases.family("corners", 10)
    def corners(random: Random, index: int) -> Input:
        inputs: list[Input] = [
            ([], 0),
            ([0], 0),
            ([min_value], max_value),
            ([max_value], min_value),
            ([-1, -1], -1),
            ([min_value, max_value], 0),
            ([min_value, min_value, max_value], min_value),
            ([min_value, max_value, max_value], max_value),
            # The values are too close for a 32-bit float to tell apart.
            ([max_value - 2, max_value - 1, max_value - 1, max_value], max_value - 1),
            ([3, 3, 5, 5], 4),
        ]
        return inputs[index]

    # The numbers of smaller values, of copies of the target, and of larger values.
    @cases.family("placed-run", 10)
    def placed_run(random: Random, index: int) -> Input:
        before, copies, after = [
            (0, 1, 40),
            (40, 1, 0),
            (0, 33, 1),
            (1, 33, 0),
            (31, 2, 31),
            (5, 50, 9),
            (255, 257, 300),
            (700, 3, 200),
            (450, 0, 450),
            (900, 0, 0),
        ][index]
        return with_run(random, before, copies, after, random.between(-500, 500), 2 + before)

    # Walking outwards from a match is slow on a long run, and so is walking inwards to the second.
    # The rule log_time measures only as many of the longest cases as fit in its room. So these two
    # are the longest of all, and have values of one digit.
    @cases.family("longest-run", 2)
    def longest_run(random: Random, index: int) -> Input:
        side = [0, max_length // 3][index]
        return with_run(random, side, max_length - 2 * side, side, 5, 4)

    @cases.family("long-and-varied", 2)
    def long_and_varied(random: Random, index: int) -> Input:
        before, after = 7 * max_length // 10, max_length // 4
        return with_run(random, before, [1, 0][index], after, 0, [max_value, 999][index])

    @cases.sweep
    def any_runs(random: Random) -> Input:
        lowest = random.pick([-4, -4, 0, min_value, max_value - 8])
        values = sorted(random.distinct(random.between(1, 6), lowest, lowest + 8))
        most = random.pick([1, 2, 4, 9])
        nums = [value for value in values for _ in range(random.between(1, most))]
        return nums, random.pick([random.pick(values), random.between(lowest, lowest + 8)])

    # Each end of the run falls anywhere, also at an end of the array.
    @cases.sweep
    def one_run(random: Random) -> Input:
        most = random.pick([6, 6, 20, 70])
        before, copies, after = (random.pick([0, 1, *random.ints(3, 2, most)]) for _ in range(3))
        target = random.between(-9, 9)
        return with_run(random, before, copies, after, target, random.pick([1, 3, 50]))

    @cases.growth("long-run")
    def long_run(random: Random, n: int) -> Input:
        return [1] * (n // 3) + [2] * (n - 2 * (n // 3)) + [3] * (n // 3), 2

    @cases.growth("absent")
    def absent(random: Random, n: int) -> Input:
        return list(range(0, 2 * n, 2)), 2 * (n // 3) + 1
