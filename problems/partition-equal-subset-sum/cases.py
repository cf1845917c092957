from tromino import Cases, Random

Input = tuple[list[int]]


def in_any_order(random: Random, nums: list[int]) -> Input:
    mixed = random.shuffle(nums[:])
    return (random.pick([sorted(nums), sorted(nums, reverse=True), mixed, mixed]),)


# Two groups with the same sum: each value goes to the lighter one, and the last closes the gap.
def balanced(random: Random, length: int, low: int, high: int) -> list[int]:
    nums, gap = random.ints(length - 1, low, high), 0
    for value in nums:
        gap = abs(gap - value)
    return random.shuffle([*nums, gap] if gap else nums)


# Even values whose total has an odd half. A search must try everything before it can say no.
def odd_half(random: Random, length: int, high: int) -> list[int]:
    halves = random.ints(length, 1, high // 2)
    if sum(halves) % 2 == 0:
        halves[0] += 1 if halves[0] == 1 else -1
    return [2 * half for half in halves]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    max_value = cases.high("nums[i]")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [[1], [max_value], [1, 1], [max_value, 2], [2, max_value], [1, max_value, 99]]
        return (inputs[index],)

    @cases.family("balanced", 5)
    def two_groups(random: Random, index: int) -> Input:
        return (balanced(random, [5, 7, 9, 12, 40][index], 1, max_value),)

    # Some subset makes half of the total, rounded down.
    @cases.family("odd-total", 2)
    def odd_total(random: Random, index: int) -> Input:
        return ([*balanced(random, [6, 30][index], 1, max_value), 1],)

    @cases.family("odd-half", 2)
    def all_even(random: Random, index: int) -> Input:
        return (odd_half(random, [8, 14][index], max_value),)

    # The values are so close that the group with one value more is always the heavier.
    @cases.family("close-values", 3)
    def close_values(random: Random, index: int) -> Input:
        nums = random.ints([7, 13, 45][index], max_value - 3, max_value)
        if sum(nums) % 2:
            nums[nums.index(max(nums))] -= 1
        return (nums,)

    # Only all the ones together can make up for a large value, and in one case they are too few.
    @cases.family("many-ones", 2)
    def many_ones(random: Random, index: int) -> Input:
        return (random.shuffle([60] * 5 + [1] * (60 - 2 * index)),)

    # Nearly all the copies of each value must go to the same side. Luck does not find that.
    @cases.family("rare-split", 3)
    def rare_split(random: Random, index: int) -> Input:
        small, large, copies = [(7, 11, 1), (23, 29, 1), (47, 53, 3)][index]
        return (random.shuffle([small] * (large + 2 * copies) + [large] * (small + 2)),)

    # A search fails with some amount at a late index, and then needs that amount at an earlier one.
    # It may take the values as they come, or sort them either way.
    @cases.family("amount-met-twice", 3)
    def amount_met_twice(random: Random, index: int) -> Input:
        inputs = [[2, 9, 7, 10, 1, 3], [6, 7, 11, 13, 14, 18, 22, 23], [17, 16, 15, 9, 8, 6, 2, 1]]
        return (inputs[index],)

    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return ([max_value] * max_length,)
        if index == 1:
            return (random.shuffle([max_value] * (max_length - 2) + [93, 99]),)
        if index == 2:
            return (odd_half(random, max_length, max_value),)
        if index == 3:
            return (balanced(random, max_length, 1, max_value),)
        # The half is large, and every split needs just the right ones of the last values.
        return ([*[max_value] * 150, 97, 98, 99, 94, 96, 92, 100, 76],)

    # With few values from a wide range, there is seldom a second way to split them.
    @cases.sweep
    def few_splits(random: Random) -> Input:
        high = random.pick([12, 30, max_value, max_value])
        low = random.pick([1, 1, high // 3])
        return in_any_order(random, balanced(random, random.between(4, 12), low, high))

    # The total stays even, so the answer needs more than its parity.
    @cases.sweep
    def nearly_balanced(random: Random) -> Input:
        nums = balanced(random, random.between(4, 10), 1, random.pick([12, 30, max_value - 2]))
        nums[0] += 2
        return in_any_order(random, nums)

    # It matters exactly how many copies of a value may be used.
    @cases.sweep
    def repeated_values(random: Random) -> Input:
        values = random.distinct(random.between(2, 4), 1, random.pick([9, 20, max_value]))
        nums = [value for value in values for _ in range(random.between(1, 6))]
        if sum(nums) % 2:
            nums.remove(next(value for value in values if value % 2))
        return in_any_order(random, nums)

    @cases.growth("odd-half")
    def no_early_end(random: Random, n: int) -> Input:
        return (odd_half(random, n, max_value),)

    @cases.growth("balanced")
    def all_sums(random: Random, n: int) -> Input:
        nums = random.ints(n, 2, max_value)
        nums[0] -= sum(nums) % 2
        return (nums,)
