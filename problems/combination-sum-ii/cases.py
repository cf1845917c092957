from collections import Counter

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], int]


def define(cases: Cases) -> None:
    max_length = cases.high("len(candidates)")
    max_value, max_target = cases.high("candidates[i]"), cases.high("target")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([max_target], max_target),
            ([2], 4),
            ([5, 5], 5),
            ([5, 5], 10),
            ([max_value, 1], 1),
            ([2, 1, 2, 1, 1], 8),
        ]
        return inputs[index]

    # Equal values are never neighbours, so the input must be sorted or counted.
    @cases.family("copies-apart", 3)
    def copies_apart(random: Random, index: int) -> Input:
        values = random.distinct(index + 2, 1, 7)
        return values * (index + 2), sum(values) + values[0]

    # The only combination takes every item, so it ends at the last index.
    @cases.family("whole-array", 2)
    def whole_array(random: Random, index: int) -> Input:
        candidates = random.ints(5 * (index + 1), 1, 3)
        return candidates, sum(candidates)

    @cases.family("mixed", 4)
    def mixed(random: Random, index: int) -> Input:
        return random.ints(8 + 3 * index, 1, 12), random.between(15, max_target)

    # Small terms can be joined into the digits of larger ones.
    @cases.family("alike-digits", 1)
    def alike_digits(random: Random, index: int) -> Input:
        return random.shuffle([1, 1, 1, 2, 2, 3, 11, 12, 12, 13, 21, 22]), 25

    @cases.family("distinct", 1)
    def distinct(random: Random, index: int) -> Input:
        return random.distinct(max_value, 1, max_value), max_target

    # Few combinations or none, but countless choices of indices.
    @cases.family("many-copies", 3)
    def many_copies(random: Random, index: int) -> Input:
        inputs = [
            ([1] * max_length, max_target),
            ([1] * (max_target - 1) + [max_value] * 10, max_target),
            ([2, 4] * (max_length // 2), max_target - 1),
        ]
        return inputs[index]

    # Each small value comes as often as it fits in the target.
    @cases.family("most-combinations", 1)
    def most_combinations(random: Random, index: int) -> Input:
        values = range(1, max_target + 1)
        useful = [value for value in values for _ in range(max_target // value)]
        return random.shuffle(useful[:max_length]), max_target

    # The target is the sum of some items, or just misses it.
    @cases.sweep
    def planted(random: Random) -> Input:
        pool = random.distinct(random.between(2, 4), 1, random.pick([4, 8, 15]))
        candidates = [random.pick(pool) for _ in range(random.between(2, 10))]
        total = sum(candidates[: random.between(1, len(candidates))])
        return random.shuffle(candidates), min(total + random.pick([0, 0, 0, 1]), max_target)

    # The target needs all the copies of a value, or one more, or one fewer.
    @cases.sweep
    def copies_run_out(random: Random) -> Input:
        value, copies = random.between(1, 4), random.between(2, 5)
        others = random.ints(random.between(1, 3), 1, 6)
        target = value * (copies + random.between(-1, 1)) + random.pick([0, *others])
        return random.shuffle([value] * copies + others), target

    @cases.explainer
    def why_invalid(candidates: list[int], target: int, terms: list[int]) -> None:
        for value, count in Counter(terms).items():
            require(
                value in candidates,
                bilingual("{0} is not a candidate", "candidates 中没有 {0}", value),
            )
            require(
                count <= candidates.count(value),
                bilingual(
                    "it holds {0} more often than candidates does",
                    "{0} 出现的次数比在 candidates 中还多",
                    value,
                ),
            )
        require(
            sum(terms) == target,
            bilingual("it adds up to {0}, not {1}", "它的和是 {0}，而不是 {1}", sum(terms), target),
        )
