from tromino import Cases, Random

Input = tuple[list[int], int]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def evens(random: Random, length: int) -> list[int]:
        """No odd target is among them."""
        return sorted(2 * each for each in random.distinct(length, -2 * length, 2 * length))

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([max_value], max_value),
            ([min_value], max_value),
            ([max_value], min_value),
            ([min_value, max_value], min_value),
            ([min_value, max_value], max_value),
            ([min_value, max_value], 0),
            ([-3, -1, 0], -1),
        ]
        return inputs[index]

    # Both ends and both middles, in an odd length and in an even one.
    @cases.family("landmarks", 8)
    def landmarks(random: Random, index: int) -> Input:
        length = 63 + index // 4
        nums = evens(random, length)
        return nums, nums[[0, length // 2 - 1, length // 2, -1][index % 4]]

    @cases.family("absent", 4)
    def absent(random: Random, index: int) -> Input:
        nums = evens(random, 9 + index)
        return nums, [nums[0] - 1, nums[0] + 1, nums[-1] - 1, nums[-1] + 1][index]

    # The ends take the most halvings, and a scan from either side is long for a place inside.
    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        values = sorted(random.distinct(max_length + 1, min_value, max_value))
        if index == 4:
            target = values.pop(2 * max_length // 3)
            return values, target
        nums = values[:max_length]
        return nums, nums[[0, max_length // 3, -2, -1][index]]

    # Consecutive or far apart, and like indices, around 0 or at either end of the range.
    def increasing(random: Random, length: int) -> list[int]:
        span = random.pick([length, length, 2 * length, 4 * length, max_value - min_value + 1])
        lowest = random.pick([0, 1, -span // 2, -span, min_value, max_value + 1 - span])
        lowest = max(min_value, min(lowest, max_value + 1 - span))
        return sorted(random.distinct(length, lowest, lowest + span - 1))

    def any_length(random: Random) -> int:
        return random.between(2, random.pick([12] * 8 + [40] * 3 + [300]))

    @cases.sweep
    def target_present(random: Random) -> Input:
        nums = increasing(random, any_length(random))
        return nums, random.pick([nums[0], nums[-1], random.pick(nums), random.pick(nums)])

    # The target is in a gap, or just outside the values.
    @cases.sweep
    def target_removed(random: Random) -> Input:
        length = any_length(random)
        values = increasing(random, length + 1)
        target = values.pop(random.pick([0, length, *random.ints(3, 0, length)]))
        return values, target

    @cases.growth("absent")
    def absent_from_inside(random: Random, n: int) -> Input:
        values = list(range(-(n // 2), n - n // 2 + 1))
        target = values.pop(n // 3)
        return values, target

    # For a search that scans only for a target that is there.
    @cases.growth("present")
    def present_inside(random: Random, n: int) -> Input:
        nums = list(range(-(n // 2), n - n // 2))
        return nums, nums[2 * n // 3]
