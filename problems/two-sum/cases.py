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
