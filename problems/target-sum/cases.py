from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], int]

MAX_TOTAL = 1000
# A right solution may try all 2^n ways, and must still meet the whole sweep quickly.
LONGEST_IN_SWEEP = 10


def signed_sum(random: Random, nums: list[int]) -> int:
    return sum(random.pick([value, -value]) for value in nums)


def adding_up_to(random: Random, length: int, total: int) -> list[int]:
    cuts = [0, *sorted(random.ints(length - 1, 0, total)), total]
    return [cuts[i + 1] - cuts[i] for i in range(length)]


def define(cases: Cases) -> None:
    max_length, max_value = cases.high("len(nums)"), cases.high("nums[i]")
    min_target, max_target = cases.low("target"), cases.high("target")

    @cases.family("one-item", 6)
    def one_item(random: Random, index: int) -> Input:
        inputs = [
            ([0], 0),
            ([0], -1),
            ([0], 4),
            ([max_value], max_target),
            ([max_value], min_target),
            ([max_value], 0),
        ]
        return inputs[index]

    # The target is beyond the total. The first two have the right parity, and the last has not.
    @cases.family("out-of-reach", 3)
    def out_of_reach(random: Random, index: int) -> Input:
        return adding_up_to(random, 4, 20), [min_target, max_target, -21][index]

    # A halving that rounds would find a way.
    @cases.family("wrong-parity", 2)
    def wrong_parity(random: Random, index: int) -> Input:
        nums = random.ints(9, 1, 4)
        return nums, signed_sum(random, nums) + [1, -1][index]

    # Each zero doubles the count, wherever it stands.
    @cases.family("zeros", 4)
    def zeros(random: Random, index: int) -> Input:
        inputs = [([0, 0, 3], 3), ([3, 0, 0], -3), ([0, 2, 0, 2, 0], 0), ([0, max_value], 0)]
        return inputs[index]

    @cases.family("mixed", 6)
    def mixed(random: Random, index: int) -> Input:
        nums = random.ints(7 + 2 * index, 0, 5 + 8 * index)
        return nums, signed_sum(random, nums)

    # A sum so far, or what is left of the target, reaches the end of any table.
    @cases.family("one-sign", 2)
    def one_sign(random: Random, index: int) -> Input:
        return adding_up_to(random, 12, MAX_TOTAL), [MAX_TOTAL, -MAX_TOTAL][index]

    # The counts do not fit in 16 bits.
    @cases.family("most-ways", 2)
    def most_ways(random: Random, index: int) -> Input:
        return [index] * max_length, 0

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        nums = adding_up_to(random, max_length, MAX_TOTAL - index)
        return nums, [1, -1, 1][index] * abs(signed_sum(random, nums))

    # The target is a signed sum, or just misses one.
    @cases.sweep
    def planted(random: Random) -> Input:
        nums = random.ints(random.between(2, LONGEST_IN_SWEEP), 0, random.pick([1, 3, 9, 40]))
        return nums, signed_sum(random, nums) + random.pick([0, 0, 0, 0, -2, -1, 1, 2])

    # The target is at the edge of what the signs can reach, on either side.
    @cases.sweep
    def near_the_total(random: Random) -> Input:
        total = random.pick([random.between(0, 12), MAX_TOTAL - random.between(0, 3)])
        nums = adding_up_to(random, random.between(1, 5), total) + [0] * random.between(0, 2)
        distance = total + random.pick([-2 * random.pick(nums), -1, 0, 1, 2])
        return random.shuffle(nums), random.pick([distance, -distance])

    # Large values cancel, so a sum that is far from the target must not be dropped.
    @cases.sweep
    def far_and_back(random: Random) -> Input:
        small = random.ints(random.between(1, 5), 0, 4)
        large = random.between(100, (MAX_TOTAL - sum(small)) // 2)
        return [large, *small, large], signed_sum(random, small)

    @cases.sweep_filter
    def is_short(nums: list[int], target: int) -> bool:
        return len(nums) <= LONGEST_IN_SWEEP

    @cases.promise
    def small_total(nums: list[int], target: int) -> None:
        require(
            sum(nums) <= MAX_TOTAL,
            bilingual(
                "nums adds up to {0}, but at most {1} is allowed",
                "nums 的元素之和是 {0}，但最多只允许 {1}",
                sum(nums),
                MAX_TOTAL,
            ),
        )

    # The target is in the middle, where no bound on the rest can prune much.
    @cases.growth("ones-and-twos")
    def ones_and_twos(random: Random, n: int) -> Input:
        nums = [1 + i % 2 for i in range(n)]
        return nums, sum(nums) % 2
