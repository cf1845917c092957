from collections import Counter

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int]]


def shuffled(random: Random, single: int, pairs: list[int]) -> Input:
    return (random.shuffle([single, *pairs, *pairs]),)


def define(cases: Cases) -> None:
    max_pairs = cases.high("len(nums)") // 2
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def single_in_the_middle(random: Random, pair_count: int) -> Input:
        """A search from either end meets the single value late, and every partner is far away."""
        single, *pairs = random.distinct(pair_count + 1, min_value, max_value)
        return ([*pairs, single, *pairs[::-1]],)

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [0],
            [-1],
            [7, 0, 7],
            [0, 0, 5],
            [-1, 4, -1],
            [max_value, min_value, max_value],
            [max_value, min_value, min_value],
        ]
        return (inputs[index],)

    # After a sort, the single value is the first, the second, the last but one or the last value.
    @cases.family("by-rank", 4)
    def by_rank(random: Random, index: int) -> Input:
        values = sorted(random.distinct(6, -20, 20))
        single = values.pop((0, 1, -2, -1)[index])
        return shuffled(random, single, values)

    @cases.family("mixed", 6)
    def mixed(random: Random, index: int) -> Input:
        single, *pairs = random.distinct(3 << index, -(6 << 2 * index), 6 << 2 * index)
        return shuffled(random, single, pairs)

    # The single value is the negation of a pair's value.
    @cases.family("mirrored", 2)
    def mirrored(random: Random, index: int) -> Input:
        pairs = [value * (-1) ** index for value in random.distinct(5, 1, max_value)]
        return shuffled(random, -pairs[0], pairs)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return single_in_the_middle(random, max_pairs)
        if index == 1:
            single, *pairs = random.distinct(max_pairs + 1, min_value, max_value)
            return ([*pairs, *random.shuffle(pairs[:]), single],)
        # These values have the largest sum.
        single, *pairs = range(max_value - max_pairs, max_value + 1)
        return shuffled(random, single, pairs)

    # A table, a sentinel or a narrow type may confuse these values with each other.
    @cases.sweep
    def confusable_values(random: Random) -> Input:
        base, gap = random.between(-300, 300), random.pick((32, 256, 1000, 4096))
        pools = [
            [min_value, min_value + 1, -1, 0, 1, max_value - 1, max_value],
            [base + gap * step for step in range(-3, 4)],
            [sign * 2 ** random.between(0, 14) for sign in (1, -1) * 4],
            [base, -base, ~base, base + 1, 2 * base, 0],
        ]
        values = random.shuffle(sorted(set(random.pick(pools))))
        return shuffled(random, values[0], values[1 : random.between(2, 7)])

    # Partners stand side by side, far apart or nested, and the single value stands anywhere.
    @cases.sweep
    def arranged_pairs(random: Random) -> Input:
        single, *pairs = random.distinct(random.between(2, 12), -15, 15)
        side_by_side = [value for value in pairs for _ in range(2)]
        nums = random.pick([side_by_side, sorted(side_by_side), pairs * 2, pairs + pairs[::-1]])
        nums.insert(random.between(0, len(nums)), single)
        return (nums,)

    @cases.promise
    def pairs_and_one_single(nums: list[int]) -> None:
        counts = Counter(nums)
        value, most = counts.most_common(1)[0]
        require(most <= 2, bilingual("{0} occurs {1} times", "{0} 出现了 {1} 次", value, most))
        singles = list(counts.values()).count(1)
        require(
            singles == 1,
            bilingual(
                "exactly one value must occur once, but {0} values do",
                "只出现一次的值应当恰有一个，实际有 {0} 个",
                singles,
            ),
        )

    @cases.growth("single-in-the-middle")
    def far_partners(random: Random, n: int) -> Input:
        return single_in_the_middle(random, n // 2)
