from collections import Counter

from tromino import Cases, Random, require

LONGEST = 10**5
LARGEST = 10**4

Input = tuple[list[int], int]


def with_counts(random: Random, counts: list[int], reach: int = LARGEST) -> list[int]:
    values = random.distinct(len(counts), -reach, reach)
    runs = zip(values, counts, strict=True)
    return random.shuffle([value for value, count in runs for _ in range(count)])


def fair_ks(nums: list[int]) -> list[int]:
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


def define(cases: Cases) -> None:
    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([0], 1),
            ([-1, -1], 1),
            ([LARGEST, -LARGEST], 2),
            ([LARGEST, -LARGEST, -LARGEST], 1),
            ([-LARGEST, 0, 0, LARGEST, LARGEST, LARGEST], 2),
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
            return with_counts(random, [LONGEST], 9), 1
        if index == 1:
            return with_counts(random, [40_000, 33_000, 27_000], 9), 2
        counts = list(range(1, 447))
        nums = with_counts(random, [*counts, LONGEST - sum(counts)])
        return nums, random.pick(fair_ks(nums))

    @cases.promise
    def one_answer(nums: list[int], k: int) -> None:
        require(k <= len(set(nums)), "nums has fewer than k different values")
        require(k in fair_ks(nums), "two values tie for the last place in the answer")
