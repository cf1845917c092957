from tromino import Cases, Random, bilingual, require

Arguments = tuple[list[int], list[int], int]

TRAPS: list[Arguments] = [
    ([4], [7], 4),  # an exact fit
    ([5], [7], 4),  # too heavy by one
    ([2, 5], [3, 4], 6),  # the light item would fit three times
    ([1, 10], [2, 10], 10),  # the most value for its weight is a bad choice
    ([4, 2, 2], [5, 3, 3], 4),  # so is the most valuable item
    ([1, 9, 2], [4, 1, 3], 3),  # an item that does not fit lies between two that do
    ([2, 2, 2], [5, 5, 5], 5),  # equal items are still different items
    ([3, 1, 2], [1, 1, 1], 50),  # everything fits
]


def check(
    weights: list[int], values: list[int], capacity: int, load: list[int], answer: list[int]
) -> None:
    taken = set()
    for item in load:
        require(
            0 <= item < len(weights),
            bilingual(
                "there is no item {0}: the indices go from 0 to {1}",
                "不存在物品 {0}：下标的范围是 0 到 {1}",
                item,
                len(weights) - 1,
            ),
        )
        require(
            item not in taken,
            bilingual("item {0} is taken more than once", "物品 {0} 被装入了不止一次", item),
        )
        taken.add(item)
    weight = sum(weights[item] for item in load)
    require(
        weight <= capacity,
        bilingual(
            "the items weigh {0}, but the capacity is {1}",
            "所选物品的总重量是 {0}，超过了背包容量 {1}",
            weight,
            capacity,
        ),
    )
    value, best = (sum(values[item] for item in items) for items in (load, answer))
    if value > best:
        raise ValueError(f"the reference's load is worth {best}, but another is worth {value}")
    require(
        value == best,
        bilingual(
            "the items are worth {0}, but the best load is worth {1}",
            "所选物品的总价值是 {0}，而最大总价值是 {1}",
            value,
            best,
        ),
    )


def never_full(random: Random, n: int, mean_weight: int) -> Arguments:
    """The weights are even and the capacity is odd. All items have the same value for their
    weight, so the bound of the fractional knapsack never ends a search early."""
    weights = [2 * half for half in random.ints(n, 1, mean_weight - 1)]
    return weights, [7 * weight for weight in weights], n * mean_weight // 2 | 1


def define(cases: Cases) -> None:
    max_items, max_value = cases.high("len(weights)"), cases.high("values[i]")
    max_capacity = cases.high("capacity")
    cases.checker(check)

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Arguments:
        return TRAPS[index]

    @cases.family("small", 5)
    def small(random: Random, index: int) -> Arguments:
        weights = random.ints(5 + 2 * index, 2, 15)
        return weights, random.ints(len(weights), 1, 30), sum(weights) // 2

    # Values nearly follow weights, so that many loads come close to the best.
    @cases.family("close-ratios", 4)
    def close_ratios(random: Random, index: int) -> Arguments:
        n, heaviest = ((8, 20), (14, 90), (max_items, 400), (max_items, 3000))[index]
        weights = random.ints(n, heaviest // 4, heaviest)
        values = [300 * weight + random.between(0, 500) for weight in weights]
        return weights, values, min(max_capacity, sum(weights) // 2)

    @cases.family("never-full", 1)
    def hard_to_prune(random: Random, index: int) -> Arguments:
        return never_full(random, max_items, 2 * max_capacity // max_items - 2)

    # The total is close to 10^8, where a 32-bit float cannot tell two loads apart.
    @cases.family("all-but-one", 1)
    def all_but_one(random: Random, index: int) -> Arguments:
        values = random.distinct(max_items, max_value - max_items + 1, max_value)
        weight = max_capacity // max_items
        return [weight] * max_items, values, weight * max_items - 1

    @cases.sweep
    def many_ties(random: Random) -> Arguments:
        weights = random.ints(random.between(3, 9), 1, 4)
        return weights, random.ints(len(weights), 1, 3), random.between(1, sum(weights))

    @cases.sweep
    def greedy_fails(random: Random) -> Arguments:
        weights = random.ints(random.between(3, 9), 3, 16)
        values = [3 * weight + random.between(-2, 2) for weight in weights]
        return weights, values, random.between(min(weights), sum(weights) * 2 // 3)

    # Some items fill the knapsack exactly, or miss that by one.
    @cases.sweep
    def nearly_exact(random: Random) -> Arguments:
        weights = random.ints(random.between(2, 8), 1, 14)
        values = random.ints(len(weights), 1, random.pick((9, 99, max_value)))
        chosen = sum(weight for weight in weights if random.between(0, 1))
        return weights, values, max(0, chosen + random.between(-1, 1))

    @cases.growth("never-full")
    def growing(random: Random, n: int) -> Arguments:
        return never_full(random, n, 40)
