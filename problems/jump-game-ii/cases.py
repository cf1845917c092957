from itertools import accumulate, pairwise

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int]]


def layered(random: Random, widths: list[int], most_filler: int) -> list[int]:
    """An array in which `widths[k]` indices need exactly k + 1 jumps."""
    nums: list[int] = []
    for end, next_end in pairwise(accumulate(widths, initial=0)):
        springboard = random.between(len(nums), end)
        for i in range(len(nums), end + 1):
            room = next_end - i
            nums.append(room if i == springboard else random.between(0, min(room, most_filler)))
    return nums + random.ints(widths[-1], 0, 3)


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    max_jump = cases.high("nums[i]")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [[0], [max_jump], [1, 0], [max_jump, max_jump], [2, 0, 0], [1, 1, 1]]
        return (inputs[index],)

    @cases.family("layers", 6)
    def layers(random: Random, index: int) -> Input:
        widths = random.ints(3 << index, 1, 4 + 4 * index)
        return (layered(random, widths, (max_jump, 2)[index % 2]),)

    # Each index reaches further than all before it, but few of them are landed on.
    @cases.family("equal-jumps", 2)
    def equal_jumps(random: Random, index: int) -> Input:
        return ([7] * (71 + index),)

    # The longest jump lands on the last index, or just before it.
    @cases.family("one-leap", 2)
    def one_leap(random: Random, index: int) -> Input:
        return ([max_jump, *[0] * (max_jump - 1), *[1] * (index + 1)],)

    # All the jumps end on the same index, except for one that goes a step further.
    @cases.family("countdown", 3)
    def countdown(random: Random, index: int) -> Input:
        first = (12, 60, max_jump)[index]
        nums = [*range(first, 0, -1), 1, 1, 0]
        nums[random.between(1, first - 1)] += 1
        return (nums,)

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return ([1] * max_length,)
        if index == 1:
            return (random.ints(max_length, 1, 100),)
        # Many narrow layers, or a few whose only exits are long jumps among small ones.
        width = (4, max_jump // 2)[index - 2]
        return (layered(random, [width] * (max_length // width), 3)[:max_length],)

    # The last index may be anywhere in its layer, so the last jump may have room to spare.
    @cases.sweep
    def any_layers(random: Random) -> Input:
        widths = random.ints(random.between(2, 6), 1, random.pick((2, 4, 7)))
        nums = layered(random, widths, random.pick((0, 1, 3, max_jump)))
        return (nums[: len(nums) - random.between(0, widths[-1] - 1)],)

    # The largest values lead to the same index, and a smaller one saves a jump.
    @cases.sweep
    def hidden_shortcut(random: Random) -> Input:
        nums: list[int] = []
        for first in random.ints(random.between(1, 3), 3, 9):
            stretch = [*range(first, 0, -1), 1]
            stretch[random.between(1, first - 1)] += random.between(0, 2)
            nums += stretch
        return ([*nums, random.between(0, 2)],)

    # A huge jump ends the game, but only once its index has been reached.
    @cases.sweep
    def huge_jump(random: Random) -> Input:
        nums = layered(random, random.ints(random.between(3, 6), 1, 4), 2)
        nums[random.between(1, len(nums) - 1)] = random.pick((len(nums), 128, 256, max_jump))
        return (nums,)

    @cases.promise
    def reachable(nums: list[int]) -> None:
        reaches = accumulate((i + jump for i, jump in enumerate(nums[:-1])), max)
        require(
            all(reach > i for i, reach in enumerate(reaches)),
            bilingual("the last index cannot be reached", "无法到达最后一个下标"),
        )

    # The jumps grow with the array, so that trying each of them is quadratic.
    @cases.growth("long-jumps")
    def long_jumps(random: Random, n: int) -> Input:
        return ([max(1, n * max_jump // max_length)] * n,)

    # For a method that scans the array once for each jump.
    @cases.growth("single-steps")
    def single_steps(random: Random, n: int) -> Input:
        return ([1] * n,)
