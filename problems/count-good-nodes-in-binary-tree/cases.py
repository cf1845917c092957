from collections.abc import Callable

from tromino import Cases, Random, any_shape, tree

Tree = list[int | None]
RootOf = Callable[[int, int], int]


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def winding(random: Random) -> RootOf:
    return lambda first, last: random.pick((first, last))


def by_levels(values: list[int], root_of: RootOf) -> tuple[Tree]:
    """A tree that holds `values` level by level, so sorted values make every node good."""
    rest = iter(values)
    return ([None if place is None else next(rest) for place in tree(values, root_of)],)


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    def rising(random: Random, count: int) -> list[int]:
        return sorted(random.ints(count, min_value, max_value))

    def drifting(random: Random, count: int, start: int, noise: int) -> list[int]:
        """Values that rise slowly, so that good and bad nodes are mixed at every depth."""
        return [start + at // 2 + random.between(0, noise) for at in range(count)]

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> tuple[Tree]:
        trees: list[Tree] = [
            [min_value],
            [max_value, max_value, max_value - 1],
            [min_value, min_value, min_value + 1],
            [0, -2, None, -1],
            [-3, None, 0, -1, 0],
            [2, 9, 5],
            [2, 5, 9],
        ]
        return (trees[index],)

    @cases.family("small", 4)
    def small(random: Random, index: int) -> tuple[Tree]:
        return by_levels(drifting(random, 6 + 5 * index, -5, 6), random.between)

    @cases.family("all-negative", 2)
    def all_negative(random: Random, index: int) -> tuple[Tree]:
        return by_levels(drifting(random, (10, 200)[index], min_value, 20), random.between)

    @cases.family("all-equal", 2)
    def all_equal(random: Random, index: int) -> tuple[Tree]:
        return (tree([(0, max_value)[index]] * 30, random.between),)

    # One high value, then a long climb that stays below it, and two good nodes at the very end.
    @cases.family("distant-peak", 3)
    def distant_peak(random: Random, index: int) -> tuple[Tree]:
        length = (4, 70, 1500)[index]
        return by_levels([0, length, *range(length), length, length + 1], winding(random))

    # The first has more good nodes than 16 bits can count. In the chain, a search through the
    # ancestors never ends early. It is short enough for any usual recursion in Python.
    @cases.family("largest", 3)
    def largest(random: Random, index: int) -> tuple[Tree]:
        if index == 0:
            return by_levels(rising(random, max_nodes), middle)
        if index == 1:
            return by_levels(rising(random, 70_000), winding(random))
        return (tree(random.ints(max_nodes, min_value, max_value), random.between),)

    # For ties, for a maximum that leaks into another branch, and for 0 as "no maximum yet".
    @cases.sweep
    def few_values(random: Random) -> tuple[Tree]:
        low = random.pick((min_value, -4, -2, -1, 0, max_value - 3))
        return (tree(random.ints(random.between(3, 18), low, low + 3), any_shape(random)),)

    # For searches that stop at a bad node, or that look at only the nearest ancestors.
    @cases.sweep
    def dips_and_recoveries(random: Random) -> tuple[Tree]:
        count, start = random.between(6, 22), random.pick((min_value, -12, 0))
        return by_levels(drifting(random, count, start, random.between(2, 9)), any_shape(random))

    @cases.growth("bushy")
    def bushy(random: Random, n: int) -> tuple[Tree]:
        return by_levels(rising(random, n), middle)

    @cases.growth("rising-chain")
    def rising_chain(random: Random, n: int) -> tuple[Tree]:
        return by_levels(rising(random, n), winding(random))
