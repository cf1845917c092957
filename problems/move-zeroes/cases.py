from tromino import Cases, Random

Input = tuple[list[int]]


def not_zero(random: Random, count: int, reach: int) -> list[int]:
    return [size * random.pick([-1, 1]) for size in random.ints(count, 1, reach)]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    low, high = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 9)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [0],
            [-3],
            [0, 8],
            [8, 0],
            [0, 0, 0],
            [0, 0, -1],
            [0, 6, 2],
            [4, 0, 4, 0, 4],
            [0, high, 0, low, -1, 1],
        ]
        return (inputs[index],)

    @cases.family("one-zero", 3)
    def one_zero(random: Random, index: int) -> Input:
        nums = not_zero(random, 12, 50)
        nums.insert([0, 5, 11][index], 0)
        return (nums,)

    # Each of these looks like 0 in a narrower type, and their products overflow to 0.
    @cases.family("false-zeros", 2)
    def false_zeros(random: Random, index: int) -> Input:
        return (random.shuffle([0, 0, 2**8, 2**16, -(2**16), 2**30, low] * (index + 1)),)

    @cases.family("mixed", 6)
    def mixed(random: Random, index: int) -> Input:
        zeros = [0] * random.between(2, 12 << index)
        return (random.shuffle(not_zero(random, 6 << index, 9 << 5 * index) + zeros),)

    # With half of them zeros, moving values one place at a time takes the most steps.
    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        zeros = [0] * [max_length // 2, max_length // 2, max_length - 1, 1][index]
        nums = zeros + not_zero(random, max_length - len(zeros), high)
        return (random.shuffle(nums) if index == 1 else nums,)

    @cases.sweep
    def runs(random: Random) -> Input:
        reach = random.pick([1, 3, 99])
        nums = not_zero(random, random.between(0, 2), reach)
        for _ in range(random.between(1, 4)):
            nums += [0] * random.between(1, 4)
            nums += not_zero(random, random.between(0, 4), reach)
        return (nums,)

    # The task is done but for one swap.
    @cases.sweep
    def nearly_done(random: Random) -> Input:
        nums = random.distinct(random.between(1, 10), 1, 30)
        nums += [0] * random.between(1, 6)
        one, other = random.distinct(2, 0, len(nums) - 1)
        nums[one], nums[other] = nums[other], nums[one]
        return (nums,)

    @cases.growth("zeros-first")
    def zeros_first(random: Random, n: int) -> Input:
        return ([0] * (n // 2) + not_zero(random, n - n // 2, 1000),)

    @cases.growth("scattered")
    def scattered(random: Random, n: int) -> Input:
        return (random.shuffle([0] * (n // 2) + not_zero(random, n - n // 2, 1000)),)
