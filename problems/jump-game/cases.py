from tromino import Cases, Random

Arguments = tuple[list[int]]


def passable(random: Random, length: int, stride: int) -> list[int]:
    nums = [random.pick((0, 0, 1, 2)) for _ in range(length)]
    at = 0
    while at < length - 1:
        jump = random.between(1, stride)
        nums[at] = jump + random.between(0, 1)
        at += jump
    return nums


def walled(nums: list[int], wall: int) -> list[int]:
    return [min(jump, wall - i) if i <= wall else jump for i, jump in enumerate(nums)]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    max_jump = cases.high("nums[i]")

    @cases.family("tiny", 6)
    def tiny(random: Random, index: int) -> Arguments:
        return (([max_jump], [0, max_jump], [1, 0], [1, 0, 0], [2, 0, 0], [max_jump, 0, 0])[index],)

    @cases.family("passable", 6)
    def open_road(random: Random, index: int) -> Arguments:
        return (passable(random, (6, 12, 25, 100, 1000, max_length)[index], 3 + 2 * index),)

    @cases.family("walled", 6)
    def blocked(random: Random, index: int) -> Arguments:
        length = (6, 12, 25, 100, 1000, max_length)[index]
        wall = length - 2 if index % 2 else random.between(length // 2, length - 2)
        nums = walled(passable(random, length, 3 + 2 * index), wall)
        nums[wall + 1] = length
        return (nums,)

    # Every index jumps as far as the same zero, unless one of them just clears it.
    @cases.family("countdown", 4)
    def countdown(random: Random, index: int) -> Arguments:
        length = (60, 2000)[index // 2]
        nums = [*range(length, -1, -1), 0]
        nums[random.between(1, length - 1)] += index % 2
        return (nums,)

    @cases.family("one-leap", 2)
    def one_leap(random: Random, index: int) -> Arguments:
        length = random.between(2000, 3000)
        return ([length - index] + [0] * length,)

    @cases.family("single-steps", 1)
    def single_steps(random: Random, index: int) -> Arguments:
        return ([1] * random.between(3000, 4000),)
