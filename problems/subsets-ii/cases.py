from collections import Counter

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def with_counts(random: Random, counts: list[int]) -> list[int]:
        values = random.distinct(len(counts), min_value, max_value)
        runs = zip(values, counts, strict=True)
        return random.shuffle([value for value, count in runs for _ in range(count)])

    # Values that code may take for "no previous value".
    @cases.family("sentinels", 4)
    def sentinels(random: Random, index: int) -> Input:
        return ([[0], [-1, -1], [0, -1, 0], [max_value, min_value, max_value, min_value]][index],)

    # Equal values are never neighbours, so the input must be sorted or counted.
    @cases.family("copies-apart", 3)
    def copies_apart(random: Random, index: int) -> Input:
        return (random.distinct(index + 2, min_value, max_value) * 2,)

    # Three or more copies need more than a rule for pairs.
    @cases.family("long-runs", 5)
    def long_runs(random: Random, index: int) -> Input:
        counts = [[3, 1], [4, 2], [3, 3, 3], [5, 5], [max_length - 1, 1]][index]
        return (with_counts(random, counts),)

    # Different subsets have the same digits, or the same length, sum and sum of squares.
    @cases.family("alike-subsets", 3)
    def alike_subsets(random: Random, index: int) -> Input:
        return ([[10, 0, 1, 0, 1], [-10, 0, -1, -1, 10, 1], [1, 4, 4, 2, 2, 5]][index],)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        return (with_counts(random, [2] * index + [1] * (max_length - 2 * index)),)

    @cases.sweep
    def few_values(random: Random) -> Input:
        nums = with_counts(random, random.ints(random.between(1, 3), 1, 3))
        return (random.pick([nums, nums, sorted(nums), sorted(nums, reverse=True)]),)

    # One copy is away from its run, and the opposite value may stand between them.
    @cases.sweep
    def stray_copy(random: Random) -> Input:
        value = random.between(min_value, max_value)
        between = [random.pick([-value, 0, min_value, max_value])] * random.between(1, 2)
        nums = [value] * random.between(1, 4) + between + [value]
        return (nums[:: random.pick([1, -1])],)

    @cases.explainer
    def why_invalid(nums: list[int], subset: list[int]) -> None:
        for value, count in Counter(subset).items():
            require(value in nums, bilingual("{0} is not in nums", "nums 中没有 {0}", value))
            require(
                count <= nums.count(value),
                bilingual(
                    "it holds {0} more often than nums does",
                    "{0} 出现的次数比在 nums 中还多",
                    value,
                ),
            )

    # Distinct values have the most subsets.
    @cases.growth("distinct")
    def distinct(random: Random, n: int) -> Input:
        return (with_counts(random, [1] * n),)
