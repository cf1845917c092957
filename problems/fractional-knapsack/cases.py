from tromino import Cases, Random

Case = tuple[list[int], list[int], int]

TRAPS: list[Case] = [
    ([1], [1], 0),  # no room at all
    ([3], [1], 1),  # an answer that no decimal fraction gives exactly
    ([2, 3], [4, 9], 5),  # everything fits, with no room left
    ([2, 3, 4], [8, 9, 4], 5),  # the knapsack is full before an item is cut
    ([1, 4], [3, 4], 2),  # the most valuable item is not the best
    ([1, 2], [1, 6], 2),  # nor is the lightest
    ([3, 2], [4, 3], 2),  # the values per unit differ only after the point
    ([2, 3], [2, 3], 4),  # they are equal
    ([2, 2, 2], [5, 5, 5], 5),  # so are the items
    ([5, 1], [20, 1], 3),  # the best item does not fit, and a worse one does
]


def define(cases: Cases) -> None:
    max_items, max_capacity = cases.high("len(weights)"), cases.high("capacity")
    max_weight, max_value = cases.high("weights[i]"), cases.high("values[i]")

    def any_items(random: Random, n: int, heaviest: int, dearest: int) -> Case:
        weights = random.ints(n, 1, heaviest)
        return weights, random.ints(n, 1, dearest), random.between(1, sum(weights))

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return TRAPS[index]

    @cases.family("extremes", 3)
    def extremes(random: Random, index: int) -> Case:
        return [
            ([max_weight], [1], 1),
            ([1], [max_value], max_capacity),
            ([max_weight, 1, max_weight], [1, max_value, max_value], max_weight + 2),
        ][index]

    @cases.family("small", 5)
    def small(random: Random, index: int) -> Case:
        return any_items(random, 4 + 2 * index, [9, 30, max_weight][index % 3], 20 * 4**index)

    @cases.family("medium", 2)
    def medium(random: Random, index: int) -> Case:
        return any_items(random, 2000, [max_weight, 20][index], max_value)

    # In the last one, a sum in single precision loses too many digits.
    @cases.family("large", 2)
    def large(random: Random, index: int) -> Case:
        weights = random.ints(max_items, 1, max_weight)
        values = random.ints(max_items, [1, max_value - 1][index], max_value)
        return weights, values, sum(weights) * [5, 9][index] // 10

    # Every comparison is a tie, which breaks a sort that compares with >=.
    @cases.family("all-equal", 1)
    def all_equal(random: Random, index: int) -> Case:
        return [max_weight] * max_items, [max_value - 1] * max_items, max_capacity - 1

    # The items come worst first, which is slow for an insertion sort or a simple quicksort.
    @cases.family("worst-first", 1)
    def worst_first(random: Random, index: int) -> Case:
        weights = sorted(random.ints(max_items, 1, max_weight), reverse=True)
        return weights, sorted(random.ints(max_items, 1, max_value)), sum(weights) - max_weight // 3

    @cases.sweep
    def some_fit(random: Random) -> Case:
        heaviest, dearest = random.pick([4, 12, max_weight]), random.pick([4, 30, max_value])
        return any_items(random, random.between(2, 9), heaviest, dearest)

    # Many items have the same value per unit.
    @cases.sweep
    def ties(random: Random) -> Case:
        kinds = [random.ints(2, 1, 4) for _ in range(random.between(1, 3))]
        items = [(random.pick(kinds), random.between(1, 3)) for _ in range(random.between(2, 8))]
        weights = [weight * size for (weight, _), size in items]
        values = [value * size for (_, value), size in items]
        return weights, values, random.between(1, sum(weights))

    # The values per unit are so close that rounding them changes the order.
    @cases.sweep
    def near_ties(random: Random) -> Case:
        weights = random.ints(random.between(2, 7), 5, random.pick([20, 300, max_weight // 4]))
        rate = random.between(1, 3)
        values = [rate * weight + random.between(-2, 2) for weight in weights]
        return weights, values, random.between(1, sum(weights))

    # Some of the items fill the knapsack exactly, or miss that by one.
    @cases.sweep
    def nearly_exact(random: Random) -> Case:
        weights, values, _ = any_items(random, random.between(2, 6), 9, 20)
        filled = sum(weights[: random.between(1, len(weights))])
        return weights, values, filled + random.between(-1, 1)

    @cases.growth("most-fit")
    def most_fit(random: Random, n: int) -> Case:
        weights = random.ints(n, 1, max_weight)
        return weights, random.ints(n, 1, max_value), sum(weights) * 9 // 10
