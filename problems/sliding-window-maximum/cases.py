from tromino import Cases, Random

Input = tuple[list[int], int]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    low, high = cases.low("nums[i]"), cases.high("nums[i]")

    def falling(length: int) -> list[int]:
        """Values that fall evenly through the whole range, and repeat only if they must."""
        return [high - (high - low + 1) * at // length for at in range(length)]

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([low], 1),
            ([high, low, 0], 1),
            ([low, high], 2),
            ([0, 0, 0, 0], 2),
            ([-2, -5, -9, -3], 2),
            ([6, 6, 1, 2, 0], 3),
            ([5, 0, 2, 5], 3),
            ([high, low, low, low, low + 1], 3),
        ]
        return inputs[index]

    # Each tooth ends with a value that removes many candidates at once.
    @cases.family("saw", 3)
    def saw(random: Random, index: int) -> Input:
        teeth = [sorted(random.ints(6 << index, -50, 50), reverse=True) for _ in range(4)]
        return [value for tooth in teeth for value in tooth], 4 << index

    # A maximum leaves while a copy of it stays.
    @cases.family("few-values", 3)
    def few_values(random: Random, index: int) -> Input:
        return random.ints(20 << index, -2, index), 3 + index

    @cases.family("mixed", 6)
    def mixed(random: Random, index: int) -> Input:
        length = 16 << index
        return random.ints(length, low, high), [2, length - 1, 8, length, 17, 100][index]

    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        # Half the length makes the most work for a method that reads each window afresh.
        if index == 0:
            return falling(max_length), max_length // 2
        if index == 1:
            return falling(max_length)[::-1], max_length // 2
        # The only copy of the maximum leaves at every step, and the window is as long as can be.
        if index == 2:
            slope = falling(high - low + 1)
            k = max_length - len(slope)
            return [*slope, *[low] * (k - 1), high], k
        if index == 3:
            return random.ints(max_length, -99, 99), 5
        # Every value ties for the maximum.
        return [0] * max_length, max_length // 2

    # Stretches that rise, fall or stay level.
    @cases.sweep
    def slopes(random: Random) -> Input:
        nums = [random.between(-6, 6)]
        for _ in range(random.between(2, 5)):
            step = random.between(-3, 2)
            nums.append(random.between(-9, 9))
            for _ in range(random.between(1, 4)):
                nums.append(nums[-1] + step)
        return nums, random.between(2, min(8, len(nums)))

    # Peaks of nearly equal height, about one window apart.
    @cases.sweep
    def spaced_peaks(random: Random) -> Input:
        k, floor = random.between(2, 6), random.pick([low, -7, 0, high - 5])
        nums: list[int] = []
        for _ in range(random.between(2, 4)):
            nums.append(floor + random.between(4, 5))
            nums += random.ints(k - random.between(0, 2), floor, floor + 3)
        return nums[:: random.pick([1, -1])], k

    @cases.growth("falling")
    def all_falling(random: Random, n: int) -> Input:
        return falling(n), n // 2

    @cases.growth("rising")
    def all_rising(random: Random, n: int) -> Input:
        return falling(n)[::-1], n // 2

    @cases.growth("random")
    def any_values(random: Random, n: int) -> Input:
        return random.ints(n, low, high), n // 2
