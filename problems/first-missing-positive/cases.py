from tromino import Cases, Random

Input = tuple[list[int]]


def up_to(last: int) -> list[int]:
    return list(range(1, last + 1))


def one_cycle(length: int) -> list[int]:
    """Each value stands one place before its home, so one chain of swaps moves them all."""
    return [*range(2, length + 1), 1]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def disguises(value: int, length: int) -> list[int]:
        """Other values that become this one if a sign, high bits or a multiple are dropped."""
        shifts = [length, length + 1, 32, 64, 2**8, 2**16, 2**30, min_value, -length, -length - 1]
        return [-value, *(value + shift for shift in shifts)]

    @cases.family("corners", 10)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [1],
            [2],
            [0],
            [min_value],
            [max_value],
            [1, 1],
            [2, 2],
            [0, 1],
            [-1, -2, -3],
            [max_value, 1, min_value, 2, max_value - 1],
        ]
        return (inputs[index],)

    @cases.family("none-missing", 3)
    def none_missing(random: Random, index: int) -> Input:
        return ([up_to(9)[::-1], one_cycle(12), random.shuffle(up_to(300))][index],)

    # One value of 1 to n gives way to one that a careless method takes for it.
    @cases.family("one-replaced", 5)
    def one_replaced(random: Random, index: int) -> Input:
        nums = up_to(10 << index)
        lost = random.between(2, len(nums) - 1)
        nums[lost - 1] = [0, -lost, lost + 1, lost + min_value, lost + 2**16][index]
        return (random.shuffle(nums),)

    # A mark that is made twice must not cancel.
    @cases.family("repeats", 3)
    def repeats(random: Random, index: int) -> Input:
        distinct, times = [(6, 2), (40, 3), (3, 256)][index]
        return (random.shuffle(up_to(distinct) * times),)

    @cases.family("among-noise", 2)
    def among_noise(random: Random, index: int) -> Input:
        count = [20, 1100][index]
        return (random.shuffle(up_to(count) + random.ints(count, min_value, max_value)),)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return (one_cycle(max_length),)
        if index == 1:
            # The gap is beyond 16 bits, and the plain sum and the largest value do not show it.
            nums, lost = up_to(max_length), random.between(90_000, max_length - 10)
            nums[lost - 1] += 2
            nums[lost + 4] -= 2
            return (random.shuffle(nums),)
        return ([max_length] * (max_length // 2) + [1] * (max_length // 2),)

    # A mark that adds the length for each copy passes 2^31, and stays below 2^32.
    @cases.family("many-copies", 1)
    def many_copies(random: Random, index: int) -> Input:
        copies = 3 * 2**30 // max_length
        return (random.shuffle(up_to(9) + [5] * copies + [0] * (max_length - copies - 9)),)

    @cases.sweep
    def spoiled_permutation(random: Random) -> Input:
        length = random.between(2, random.pick([8, 8, 16, 70]))
        nums = random.shuffle(up_to(length))
        for at in random.distinct(random.between(0, 2), 0, length - 1):
            plain = [0, -1, length, length + 1, random.pick(nums), min_value, max_value]
            hidden = disguises(nums[at], length)
            nums[at] = random.pick(random.pick([plain, hidden]))
        return (nums,)

    # A run from 1 has repeats in it, and is followed by a gap and larger values.
    @cases.sweep
    def run_then_gap(random: Random) -> Input:
        last = random.between(1, 9)
        nums = up_to(last) + random.ints(random.between(0, 4), 1, last)
        nums += random.ints(random.between(0, 4), last + 2, last + 6)
        nums += random.ints(random.between(0, 3), -last - 1, 0)
        return (random.pick([sorted(nums), sorted(nums)[::-1], random.shuffle(nums)]),)

    # Two repeats keep the sum of 1 to n, though two numbers are missing.
    @cases.sweep
    def same_sum(random: Random) -> Input:
        nums = up_to(random.between(4, 12))
        low, high = sorted(random.distinct(2, 0, len(nums) - 1))
        shift = random.pick([-2, -1, 1, 2])
        nums[low] += shift
        nums[high] -= shift
        return (random.shuffle(nums),)

    @cases.growth("shuffled")
    def shuffled(random: Random, n: int) -> Input:
        return (random.shuffle(up_to(n)),)

    @cases.growth("falling")
    def falling(random: Random, n: int) -> Input:
        return (up_to(n)[::-1],)
