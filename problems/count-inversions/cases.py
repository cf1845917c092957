from tromino import Cases, Random

Arguments = tuple[list[int]]


def nearly_sorted(random: Random, length: int, swaps: int) -> list[int]:
    nums = sorted(random.ints(length, -length, length))
    for _ in range(swaps):
        i, j = random.distinct(2, 0, length - 1)
        nums[i], nums[j] = nums[j], nums[i]
    return nums


def define(cases: Cases) -> None:
    longest = cases.high("len(nums)")
    low, high = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("tiny", 5)
    def tiny(random: Random, index: int) -> Arguments:
        return (([0], [low, high], [high, low], [3, 3], [high, low, high, low])[index],)

    # Lengths beside a power of two leave a merge with a short or an empty half.
    @cases.family("shuffled", 5)
    def shuffled(random: Random, index: int) -> Arguments:
        length = (5, 8, 17, 255, 1025)[index]
        return (random.distinct(length, -length, length),)

    @cases.family("many-ties", 3)
    def many_ties(random: Random, index: int) -> Arguments:
        return (random.ints((7, 40, 900)[index], -1, 1 + index),)

    @cases.family("nearly-sorted", 2)
    def few_inversions(random: Random, index: int) -> Arguments:
        return (nearly_sorted(random, (9, 600)[index], 1 + index),)

    # Single precision cannot tell these apart.
    @cases.family("close-to-the-ends", 2)
    def close_to_the_ends(random: Random, index: int) -> Arguments:
        start = (low, high - 9)[index]
        return (random.ints(12, start, start + 9),)

    # The count passes 2^32. A search tree with no balancing becomes a chain.
    @cases.family("large-falling", 1)
    def large_falling(random: Random, index: int) -> Arguments:
        return (sorted(random.distinct(longest, low, high), reverse=True),)

    @cases.family("large-nearly-sorted", 1)
    def large_nearly_sorted(random: Random, index: int) -> Arguments:
        return (nearly_sorted(random, longest, 5),)

    @cases.family("large-random", 1)
    def large_random(random: Random, index: int) -> Arguments:
        return (random.ints(longest, low, high),)

    # The last merge alone finds more than 2^31 inversions.
    @cases.family("large-two-values", 1)
    def large_two_values(random: Random, index: int) -> Arguments:
        larger = longest // 2 - random.between(0, 99)
        return ([high] * larger + [low] * (longest - 1 - larger),)

    @cases.sweep
    def ties(random: Random) -> Arguments:
        return (random.ints(random.between(3, 16), -1, random.between(0, 3)),)

    @cases.sweep
    def nearly_in_order(random: Random) -> Arguments:
        nums = nearly_sorted(random, random.between(3, 20), random.between(0, 2))
        return (nums[:: random.pick((1, -1))],)

    # Every inversion lies between the two runs, and either may run out first in a merge.
    @cases.sweep
    def two_sorted_runs(random: Random) -> Arguments:
        first = random.ints(random.between(1, 8), 0, 9)
        shift = random.between(-10, 10)
        second = random.ints(random.between(1, 8), shift, shift + 9)
        return (sorted(first) + sorted(second),)
