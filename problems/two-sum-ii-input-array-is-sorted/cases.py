from collections import Counter

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], int]


def around_pair(random: Random, pair: tuple[int, int], pool: range, length: int) -> Input:
    """The pair among values from the pool, which may repeat but make no second pair."""
    target = sum(pair)
    others: set[int] = set()
    for value in random.shuffle(list(pool)):
        if value not in pair and 2 * value != target and target - value not in others:
            others.add(value)
    choices = sorted(others)
    return sorted([*pair, *(random.pick(choices) for _ in range(length - 2))]), target


def define(cases: Cases) -> None:
    max_length = cases.high("len(numbers)")
    low, high = cases.low("numbers[i]"), cases.high("numbers[i]")
    min_target, max_target = cases.low("target"), cases.high("target")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([0, 0], 0),
            ([low, high], 0),
            ([low, low + 1, 0, high], min_target),
            ([low, 0, high - 1, high], max_target),
            ([-9, -7, -7, -2], -14),
            ([-6, -1, 0, 0, 3], 0),
            ([2, 2, 2, 5, 5, 7, 7], 10),
            ([-8, 1, 2, 11], -6),
        ]
        return inputs[index]

    # One of the pair is larger than the target, or both are.
    @cases.family("above-the-target", 3)
    def above_the_target(random: Random, index: int) -> Input:
        return around_pair(random, [(-7, 12), (-11, -4), (-15, 3)][index], range(-20, 21), 12)

    @cases.family("at-the-ends", 3)
    def at_the_ends(random: Random, index: int) -> Input:
        return around_pair(random, [(-32, -31), (31, 32), (-31, 32)][index], range(-30, 31), 25)

    @cases.family("mixed", 7)
    def mixed(random: Random, index: int) -> Input:
        reach = min(8 << index, max_target // 2)
        first, second = random.ints(2, -reach, reach)
        return around_pair(random, (first, second), range(-2 * reach, 2 * reach + 1), 7 << index)

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        # Every other sum is too small, or too large, so a search gains nothing by stopping early.
        if index == 0:
            return around_pair(random, (10, 11), range(10), max_length)
        if index == 1:
            return around_pair(random, (0, 0), range(1, 10), max_length)
        # The pair is far from both ends, among nearly as many different values as there can be.
        if index == 2:
            return around_pair(random, (-1, 2), range(low, high + 1), max_length)
        # The pair is far apart, and each of its values stands between two long runs.
        quarter = max_length // 4
        return [*[0] * quarter, 1, *[2] * (max_length - 2 * quarter - 2), 6, *[9] * quarter], 7

    @cases.sweep
    def with_repeats(random: Random) -> Input:
        reach = random.pick([3, 6, 15])
        centre = random.pick(
            [0, 0, reach, -reach, max_target // 2 - reach, min_target // 2 + reach]
        )
        pool = range(centre - reach, centre + reach + 1)
        first = random.pick(pool)
        second = first if random.between(0, 3) == 0 else random.pick(pool)
        return around_pair(random, (first, second), pool, random.between(3, 20))

    # Other sums miss the target by one, and half of the target may be there once.
    @cases.sweep
    def near_misses(random: Random) -> Input:
        target = random.between(-12, 12)
        first, *others = random.distinct(random.between(2, 6), -25, 25)
        numbers = [first, target - first, *[target // 2] * random.between(0, 1)]
        for value in others:
            numbers += [value, target - value + random.pick([-1, 1])]
        return sorted(numbers), target

    @cases.promise
    def one_pair(numbers: list[int], target: int) -> None:
        counts = Counter(numbers)
        ordered_pairs = sum(
            count * (counts[target - value] - (2 * value == target))
            for value, count in counts.items()
        )
        require(
            ordered_pairs > 0, bilingual("no pair adds up to target", "没有一对数的和是 target")
        )
        require(
            ordered_pairs == 2,
            bilingual("more than one pair adds up to target", "不止一对数的和是 target"),
        )

    @cases.growth("pair-last")
    def pair_last(random: Random, n: int) -> Input:
        return around_pair(random, (499, 500), range(low, 499), n)

    @cases.growth("pair-first")
    def pair_first(random: Random, n: int) -> Input:
        return around_pair(random, (-500, -499), range(-498, high + 1), n)

    @cases.growth("pair-in-the-middle")
    def pair_in_the_middle(random: Random, n: int) -> Input:
        return around_pair(random, (0, 1), range(low, high + 1), n)
