from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], int]


def rotated(values: list[int], place: int) -> list[int]:
    """With the smallest value at index `place`."""
    values, cut = sorted(values), len(values) - place
    return values[cut:] + values[:cut]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def evens(random: Random, length: int, place: int) -> list[int]:
        """No odd target is among them, and one next to any of them is in bounds."""
        reach = min(4 * length, max_value // 2 - 1)
        return rotated([2 * each for each in random.distinct(length, -reach, reach)], place)

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([max_value], max_value),
            ([max_value], min_value),
            ([max_value, min_value], min_value),
            ([8, 5], 8),
            ([5, 8], 8),
            ([8, 5], 6),
        ]
        return inputs[index]

    # The drop is in the left half or the right, and the target at each end of each rising part.
    @cases.family("ends", 8)
    def ends(random: Random, index: int) -> Input:
        place = random.between(2, 4) + 6 * (index // 4)
        nums = evens(random, 13, place)
        return nums, nums[[0, place - 1, place, -1][index % 4]]

    @cases.family("inside", 5)
    def inside(random: Random, index: int) -> Input:
        length = (7 << index) + index
        nums = evens(random, length, random.between(1, length - 1))
        return nums, random.pick(nums)

    @cases.family("absent", 5)
    def absent(random: Random, index: int) -> Input:
        nums = evens(random, 6 + index, random.between(1, 5))
        return nums, [min(nums) - 1, max(nums) + 1, nums[0] - 1, nums[0] + 1, nums[-1] - 1][index]

    @cases.family("longest", 6)
    def longest(random: Random, index: int) -> Input:
        place = [0, 1, max_length // 2, max_length - 1, 0, random.between(2, max_length - 2)][index]
        nums = evens(random, max_length, place)
        return nums, random.pick(nums) + (1 if index > 3 else 0)

    # The target is as far into one rising part as can be, which a search of too few steps misses.
    @cases.family("far-target", 4)
    def far_target(random: Random, index: int) -> Input:
        place = [2, max_length - 2][index // 2]
        nums = evens(random, max_length, place)
        return nums, nums[[3, -3][index % 2]]

    @cases.promise
    def is_rotation(nums: list[int], target: int) -> None:
        place = nums.index(min(nums))
        require(
            nums == rotated(nums, place),
            bilingual(
                "nums is not a rotation of an increasing array", "nums 不是由递增数组旋转得到的"
            ),
        )

    # Consecutive or far apart, and like indices, around 0 or at either end of the range.
    def increasing(random: Random, length: int) -> list[int]:
        span = random.pick([length, length, 2 * length, 4 * length, max_value - min_value + 1])
        lowest = random.pick([0, 1, -span // 2, -span, min_value, max_value + 1 - span])
        lowest = max(min_value, min(lowest, max_value + 1 - span))
        return sorted(random.distinct(length, lowest, lowest + span - 1))

    @cases.sweep
    def any_target(random: Random) -> Input:
        length = random.between(3, 12)
        nums = rotated(increasing(random, length), random.between(0, length - 1))
        return nums, random.pick(nums)

    # The target is at or next to an end, the drop or the middle, where a step of 1 can lose it.
    @cases.sweep
    def target_at_an_edge(random: Random) -> Input:
        length = random.between(6, random.pick([16] * 6 + [40] * 5 + [300]))
        place = random.pick([0, 1, length // 2, length - 1, *random.ints(4, 0, length - 1)])
        nums = rotated(increasing(random, length), place)
        return nums, nums[(random.pick([0, place, length // 2]) + random.between(-2, 1)) % length]

    # The target is in a gap, or just outside the values.
    @cases.sweep
    def target_removed(random: Random) -> Input:
        length = random.between(2, 16)
        values = increasing(random, length + 1)
        target = values.pop(random.pick([0, length, *random.ints(3, 0, length)]))
        return rotated(values, random.between(0, length - 1)), target

    # A scan from either end is long, whether it looks for the drop or for the target.
    @cases.growth("absent")
    def absent_from_the_middle(random: Random, n: int) -> Input:
        values = list(range(min_value, min_value + n + 1))
        target = values.pop(n // 3)
        return rotated(values, n // 3), target

    # For a search that scans only for a target that is there.
    @cases.growth("before-the-drop")
    def before_the_drop(random: Random, n: int) -> Input:
        nums = rotated(list(range(min_value, min_value + n)), n - 1)
        return nums, nums[-2]
