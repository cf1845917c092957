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


def tight(random: Random) -> tuple[list[int], list[int]]:
    """Jumps that must all stop at the same indices, and those indices but the last."""
    nums: list[int] = []
    stops = []
    for jump in random.ints(random.between(2, 6), 1, random.pick((3, 5, 8))):
        stops.append(len(nums))
        nums += [jump, *(random.between(0, left - 1) for left in range(jump - 1, 0, -1))]
    return [*nums, random.pick((0, 0, 1, 9))], stops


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

    # After many single steps, one long leap just clears a desert of small jumps, or just does not.
    @cases.family("late-leap", 2)
    def late_leap(random: Random, index: int) -> Arguments:
        steps = random.between(1100, 1500)
        length = (max_length // 4, max_length)[index]
        desert = [*random.ints(length - steps - 8, 0, 3), 0, 0, 0]
        return ([1] * steps + [len(desert) + index, *desert, 1, 2, 0, 0],)

    # The only zero is as far as can be from the only jump that clears it.
    @cases.family("far-zero", 1)
    def far_zero(random: Random, index: int) -> Arguments:
        return ([1, max_length - 3, *[1] * (max_length - 5), 0, 1, 0],)

    # Each jump of the only path is needed in full, and half of the paths have one that is short.
    @cases.sweep
    def one_path(random: Random) -> Arguments:
        nums, stops = tight(random)
        nums[random.pick(stops)] -= random.between(0, 1)
        return (nums,)

    # The only way out of a long jump is a small value inside it. Larger ones lead nowhere.
    @cases.sweep
    def hidden_exit(random: Random) -> Arguments:
        nums: list[int] = []
        for jump in random.ints(random.between(1, 2), 6, 14):
            inside = [random.pick((0, 0, random.between(0, left))) for left in range(jump)]
            left = random.between(1, 3)
            inside[left] = left + random.pick((0, 1, 1))
            nums += [jump, *inside[::-1]]
        return ([*nums, random.between(0, 1)],)

    # Jumps pass over the stops, so there are many paths, and most of them end on a zero.
    @cases.sweep
    def overlapping(random: Random) -> Arguments:
        nums, stops = tight(random)
        ends = [*stops, len(nums) - 1]
        for first in range(len(stops) - 1):
            stop, after, beyond = ends[first : first + 3]
            for at in range(stop, after):
                nums[at] = max(nums[at], random.between(0, beyond - 1 - at))
        nums[random.pick(stops)] -= random.between(0, 1)
        return (nums,)

    # A huge jump, whose low bits are zero, counts only if its index can be reached.
    @cases.sweep
    def huge_jump(random: Random) -> Arguments:
        nums, stops = tight(random)
        at = random.between(1, len(stops) - 1)
        nums[stops[at]] = random.pick((len(nums), 2**7, 2**8, 2**15, 2**16, max_jump))
        nums[stops[random.between(0, at - 1)]] -= random.between(0, 1)
        return (nums,)

    # Every index reaches all the later ones but the last, so every jump is tried.
    @cases.growth("countdown")
    def countdown_to_a_wall(random: Random, n: int) -> Arguments:
        return ([*range(n - 2, -1, -1), 0],)

    # For a search, from index 0 each time, for an index that reaches this one.
    @cases.growth("single-steps")
    def only_ones(random: Random, n: int) -> Arguments:
        return ([1] * n,)
