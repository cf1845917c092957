from tromino import Cases, Random

Input = tuple[list[int], int]


def different(random: Random, length: int) -> list[int]:
    """No two values are equal, so any value that is out of place shows."""
    return random.distinct(length, -length, length)


def define(cases: Cases) -> None:
    max_length, max_k = cases.high("len(nums)"), cases.high("k")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([5], 0),
            ([5], max_k),
            ([5, 9], 1),
            ([min_value, max_value], max_k - 1),
            ([0, max_value, -1, min_value, 0], 2),
            ([4, 4, 7, 4, 4, 7], 2),
        ]
        return inputs[index]

    @cases.family("around-full-turns", 8)
    def around_full_turns(random: Random, index: int) -> Input:
        return different(random, 7), [0, 1, 6, 7, 8, 14, 17, max_k][index]

    # The moves form one cycle for each unit of the greatest common divisor of n and k.
    @cases.family("several-cycles", 6)
    def several_cycles(random: Random, index: int) -> Input:
        length, k = [(8, 4), (9, 3), (10, 4), (45, 27), (210, 154), (1024, 768)][index]
        return different(random, length), k

    @cases.family("full-range", 3)
    def full_range(random: Random, index: int) -> Input:
        nums = random.ints([11, 100, 1500][index], min_value, max_value)
        return nums, random.between(1, max_k)

    # Single steps are slow in either direction for the first. In the second, a product of k and an
    # index passes 32 bits, and a swap of blocks gains only one place at a time. The values are
    # short, so that reading them takes little of the time.
    @cases.family("large", 3)
    def large(random: Random, index: int) -> Input:
        length, k = [(max_length, 51_234), (max_length, max_k - 1), (66_000, max_k)][index]
        return random.ints(length, -9, 99), k

    @cases.sweep
    def shared_factor(random: Random) -> Input:
        cycles, places = random.between(1, 6), random.between(2, 8)
        return different(random, cycles * places), cycles * random.between(1, 3 * places)

    @cases.sweep
    def near_full_turns(random: Random) -> Input:
        length = random.between(2, 16)
        turns = random.pick([0, 1, 2, 3, random.between(4, max_k // length - 1)])
        rest = random.pick([0, 1, length // 2, (length + 1) // 2, length - 1])
        return different(random, length), turns * length + rest

    # Equal values and usual markers mislead code that tells by a value whether it has moved.
    @cases.sweep
    def repeats(random: Random) -> Input:
        pool = random.shuffle([min_value, -1, 0, 1, max_value])[: random.between(2, 3)]
        nums = [random.pick(pool) for _ in range(random.between(3, 12))]
        return nums, random.between(1, len(nums) - 1)

    @cases.growth("near-half")
    def near_half(random: Random, n: int) -> Input:
        return list(range(n)), n // 2 - 1

    @cases.growth("nearly-full")
    def nearly_full(random: Random, n: int) -> Input:
        return list(range(n)), n - 1
