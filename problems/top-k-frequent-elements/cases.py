from collections import Counter
from math import isqrt

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], int]


def fair_ks(nums: list[int]) -> list[int]:
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def with_counts(random: Random, counts: list[int], reach: int = max_value) -> list[int]:
        values = random.distinct(len(counts), -reach, reach)
        runs = zip(values, counts, strict=True)
        return random.shuffle([value for value, count in runs for _ in range(count)])

    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([0], 1),
            ([-1, -1], 1),
            ([max_value, min_value], 2),
            ([max_value, min_value, min_value], 1),
            ([min_value, 0, 0, max_value, max_value, max_value], 2),
        ]
        return inputs[index]

    @cases.family("mixed", 7)
    def mixed(random: Random, index: int) -> Input:
        nums = with_counts(random, random.ints(3 << index, 1, 4 + 2 * index), 5 << index)
        return nums, random.pick(fair_ks(nums))

    # Every value in the answer ties, and leads the others by one.
    @cases.family("narrow-lead", 5)
    def narrow_lead(random: Random, index: int) -> Input:
        k, count = random.between(2, 3 << index), random.between(2, 6)
        return with_counts(random, [count] * k + [count - 1] * (2 << index)), k

    @cases.family("staircase", 3)
    def staircase(random: Random, index: int) -> Input:
        return with_counts(random, list(range(1, 13))), [1, 11, 12][index]

    # The values or the array are kept few enough that one scan for each different value passes.
    @cases.family("many-values", 2)
    def many_values(random: Random, index: int) -> Input:
        counts = [[1] * 5000, [1] * 3000 + [2] * 2000][index]
        return with_counts(random, counts), [5000, 2000][index]

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return with_counts(random, [max_length], 9), 1
        if index == 1:
            # The first count is small in 16 bits, and the second leads the third by two.
            rest = (max_length - 2**16) // 2 - 100
            return with_counts(random, [2**16 + 200, rest + 1, rest - 1], 9), 2
        # The counts 1, 2, 3, … for as long as they fit, and one more for the rest.
        counts = list(range(1, isqrt(2 * max_length)))
        nums = with_counts(random, [*counts, max_length - sum(counts)])
        return nums, random.pick(fair_ks(nums))

    # High counts that tie or differ by one, on both sides of what a byte holds.
    @cases.family("high-counts", 3)
    def high_counts(random: Random, index: int) -> Input:
        counts = [257, 256, 256, 255, 129, 129, 128, 127, 3]
        return with_counts(random, counts, 20), [3, 6, 7][index]

    # Ties inside and outside the answer, among values that a table or a sentinel may confuse.
    @cases.sweep
    def any_counts(random: Random) -> Input:
        edges = [min_value, min_value + 1, -1000, -2, -1, 0, 1, 2, 1000, max_value - 1, max_value]
        pool = random.pick([edges, list(range(-6, 7)), list(range(1, 14))])
        most = random.pick([2, 3, 5, 12])
        values = random.shuffle(pool)[: random.between(2, 4 if most > 5 else 10)]
        runs = [[value] * random.between(1, most) for value in values]
        order = random.pick(
            [runs, sorted(runs), sorted(runs, key=len), sorted(runs, key=len)[::-1]]
        )
        nums = [value for run in order for value in run]
        return random.shuffle(nums) if random.between(0, 1) else nums, random.pick(fair_ks(nums))

    # The winners come one at a time between runs of others, so they look rare until the end.
    @cases.sweep
    def slow_winners(random: Random) -> Input:
        k, count = random.between(1, 3), random.between(3, 5)
        values = random.distinct(k + 2 * count, -9, 20)
        nums: list[int] = []
        for _ in range(count):
            for _ in range(random.between(1, 2)):
                nums += [values.pop()] * random.between(1, count - 1)
            nums += random.shuffle(values[:k])
        return nums[:: random.pick([1, 1, -1])], k

    @cases.promise
    def one_answer(nums: list[int], k: int) -> None:
        require(
            k <= len(set(nums)),
            bilingual("nums has fewer than k different values", "nums 中不同的值不足 k 个"),
        )
        require(
            k in fair_ks(nums),
            bilingual(
                "two values tie for the last place in the answer", "有两个值并列第 k 名，答案不唯一"
            ),
        )

    # A scan for each different value is quadratic, and so is one for each of the k places.
    @cases.growth("many-values")
    def large_k(random: Random, n: int) -> Input:
        k = n // 4
        return with_counts(random, [2] * k + [1] * (n - 2 * k)), k
