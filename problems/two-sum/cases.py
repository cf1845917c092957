from collections import Counter

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], int]


def bystanders(random: Random, count: int, reach: int, pair: list[int]) -> list[int]:
    """Values that reach the pair's sum neither with each other nor with one of the pair."""
    target, seen = sum(pair), set(pair)
    values: list[int] = []
    while len(values) < count:
        value = random.between(-reach, reach)
        if target - value not in seen:
            seen.add(value)
            values.append(value)
    return values


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([0, 0], 0),
            ([max_value, min_value], 0),
            ([min_value, max_value, 0], max_value),
            ([max_value, 0, min_value], min_value),
            ([max_value, max_value, min_value, min_value, 1, 2], 3),
            # Half of the target, rounded towards zero, is there twice.
            ([-4, -4, -11, 2], -9),
        ]
        return inputs[index]

    @cases.family("scattered", 8)
    def scattered(random: Random, index: int) -> Input:
        reach = max_value if index % 2 else 10 << index
        pair = random.ints(2, -reach // 2, reach // 2)
        return random.shuffle(pair + bystanders(random, 2 << index, reach, pair)), sum(pair)

    @cases.family("equal-halves", 3)
    def equal_halves(random: Random, index: int) -> Input:
        pair = [[random.between(1, 40), random.between(-40, -1), 0][index]] * 2
        return [pair[0], *bystanders(random, 3 << index, 50, pair), pair[1]], sum(pair)

    @cases.family("lone-half", 3)
    def lone_half(random: Random, index: int) -> Input:
        half, gap = random.between(-50, 50), random.between(1, 50)
        pair = [half + gap, half - gap]
        others = [each for each in bystanders(random, 3 << index, 99, pair) if each != half]
        return [half, *random.shuffle(pair + others)], sum(pair)

    @cases.family("many-repeats", 2)
    def many_repeats(random: Random, index: int) -> Input:
        pair = random.distinct(2, -5, 5)
        others = bystanders(random, [30, 2000][index], 9, pair)
        return random.shuffle(pair + others), sum(pair)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        reach = max_value if index else max_length
        pair = random.ints(2, -reach // 2, reach // 2)
        others = bystanders(random, max_length - 2, reach, pair)
        arrays = [[*others, *pair], [pair[0], *others, pair[1]], sorted(others + pair)]
        return arrays[index], sum(pair)

    # The pair is far from both ends and from each other, in position and in sorted order.
    @cases.family("deep-inside", 1)
    def deep_inside(random: Random, index: int) -> Input:
        pair = [random.between(-6000, -4000), random.between(4000, 6000)]
        others = bystanders(random, 4000, 9999, pair)
        return [*others[:1200], pair[0], *others[1200:2900], pair[1], *others[2900:]], sum(pair)

    def among(random: Random, pair: list[int], decoys: list[int]) -> Input:
        """The pair, and those of the decoys that are in bounds and make no second pair."""
        nums, target = list(pair), sum(pair)
        for value in decoys:
            if min_value <= value <= max_value and target - value not in nums:
                nums.append(value)
        return random.shuffle(nums), target

    # The pair is anywhere among repeated values, which may be sorted.
    @cases.sweep
    def anywhere(random: Random) -> Input:
        reach = random.pick([3, 6, 12, 40])
        low = random.pick([-reach, -reach, 0, 1])
        pair = random.ints(2, low, reach)
        nums, target = among(random, pair, random.ints(random.between(3, 30), low, reach))
        return random.pick([nums, nums, nums, sorted(nums), sorted(nums)[::-1]]), target

    # Other sums miss by one or differ in sign, where a float or an absolute value cannot tell.
    @cases.sweep
    def near_sums(random: Random) -> Input:
        first = random.pick([min_value, max_value, random.between(min_value, max_value)])
        second = random.between(min_value - min(first, 0), max_value - max(first, 0))
        decoys = [first - 1, first + 1, second - 1, second + 1, -first, -second, 0, first + second]
        return among(random, [first, second], random.shuffle(decoys)[:5])

    # Other values share a slot with one of the pair, if a remainder or the low bits choose it.
    @cases.sweep
    def same_slot(random: Random) -> Input:
        step = random.pick([1 << random.between(5, 29), 10 ** random.between(2, 8)])
        pair = random.ints(2, -20, 40)
        decoys = [random.pick(pair) + step * random.pick([-1, 1, 1, 2]) for _ in range(5)]
        return among(random, pair, decoys)

    @cases.promise
    def one_pair(nums: list[int], target: int) -> None:
        passed: Counter[int] = Counter()
        pairs = 0
        for value in nums:
            pairs += passed[target - value]
            passed[value] += 1
        require(
            pairs == 1,
            bilingual(
                "{0} pairs add up to target, and exactly one must",
                "和为 target 的数对有 {0} 个，但必须恰好有一个",
                pairs,
            ),
        )

    # A search from the left finds the pair last.
    @cases.growth("pair-last")
    def pair_last(random: Random, n: int) -> Input:
        pair = random.ints(2, min_value // 2, max_value // 2)
        return bystanders(random, n - 2, max_value, pair) + pair, sum(pair)

    # A search from the right, or from both ends, must also go far.
    @cases.growth("pair-in-the-middle")
    def pair_in_the_middle(random: Random, n: int) -> Input:
        nums, target = pair_last(random, n)
        return nums[n // 2 :] + nums[: n // 2], target
