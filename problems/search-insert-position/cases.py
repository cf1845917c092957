from tromino import Cases, Random

Input = tuple[list[int], int]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([max_value], max_value),
            ([min_value], max_value),
            ([max_value], min_value),
            ([min_value, max_value], min_value),
            ([min_value, max_value], max_value),
            ([min_value, max_value], 0),
            ([-5, -3, -2], 0),
        ]
        return inputs[index]

    # Just below, at and just above each end and the middle.
    @cases.family("landmarks", 9)
    def landmarks(random: Random, index: int) -> Input:
        length = 60 + index
        nums = sorted(2 * each for each in random.distinct(length, -length, length))
        return nums, nums[[0, length // 2, -1][index // 3]] + index % 3 - 1

    # The target is far nearer to one of its neighbours, which must not matter.
    @cases.family("wide-gap", 2)
    def wide_gap(random: Random, index: int) -> Input:
        nums = sorted(random.distinct(4, -900, -800) + random.distinct(5, 800, 900))
        return nums, [nums[3] + 1, nums[4] - 1][index]

    # The ends take the most halvings, and a scan from either side is long for a place inside.
    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        values = sorted(random.distinct(max_length + 1, min_value, max_value))
        if index == 4:
            return values[:max_length], values[2 * max_length // 3]
        target = values.pop([0, max_length // 3, max_length - 1, max_length][index])
        return values, target

    # Consecutive or far apart, and like indices, around 0 or at either end of the range.
    def increasing(random: Random) -> list[int]:
        length = random.between(3, random.pick([12] * 8 + [40] * 3 + [300]))
        span = random.pick([length, length, 2 * length, 4 * length, max_value - min_value + 1])
        lowest = random.pick([0, 1, -span // 2, -span, min_value, max_value + 1 - span])
        lowest = max(min_value, min(lowest, max_value + 1 - span))
        return sorted(random.distinct(length, lowest, lowest + span - 1))

    @cases.sweep
    def target_present(random: Random) -> Input:
        nums = increasing(random)
        return nums, random.pick([nums[0], nums[-1], random.pick(nums), random.pick(nums)])

    # The target is in a gap, or just outside the values.
    @cases.sweep
    def target_removed(random: Random) -> Input:
        values = increasing(random)
        target = values.pop(random.pick([0, -1, *random.ints(3, 0, len(values) - 1)]))
        return values, target

    # For a search that halves to find the target, and then scans if it is not there.
    @cases.growth("absent")
    def absent_from_inside(random: Random, n: int) -> Input:
        values = list(range(-(n // 2), n - n // 2 + 1))
        target = values.pop(n // 3)
        return values, target

    @cases.growth("present")
    def present_inside(random: Random, n: int) -> Input:
        nums = list(range(-(n // 2), n - n // 2))
        return nums, nums[2 * n // 3]
