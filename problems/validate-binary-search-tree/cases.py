from collections.abc import Callable

from tromino import Cases, Random, tree

Tree = list[int | None]


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def winding(random: Random) -> Callable[[int, int], int]:
    return lambda first, last: random.pick((first, last))


def rising(random: Random, count: int, reach: int) -> list[int]:
    return sorted(random.distinct(count, -reach, reach))


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    @cases.family("extremes", 8)
    def extremes(random: Random, index: int) -> tuple[Tree]:
        trees: list[Tree] = [
            [min_value],
            [max_value],
            [0, min_value, max_value],
            [max_value, max_value - 1],
            [min_value, None, min_value + 1],
            [min_value, min_value],
            [max_value, None, max_value],
            [min_value, max_value],
        ]
        return (trees[index],)

    @cases.family("valid", 6)
    def valid(random: Random, index: int) -> tuple[Tree]:
        count = (3, 6, 15, 100, 1000, max_nodes)[index]
        return (tree(rising(random, count, (count // 2, max_value)[index % 2]), random.between),)

    # Each node agrees with its children, but a leaf equals or passes the root, which is 0.
    @cases.family("wrong-for-an-ancestor", 6)
    def wrong_for_an_ancestor(random: Random, index: int) -> tuple[Tree]:
        half, side = (3, 15, (max_nodes - 1) // 2)[index // 2], (-1, 1)[index % 2]
        sizes = sorted(random.distinct(half, 2, 10 * half))
        values = [-size for size in reversed(sizes)] + [0] + sizes
        values[half + side] = 0 if index // 2 == 1 else -side
        return (tree(values, middle),)

    @cases.family("neighbours-swapped", 4)
    def neighbours_swapped(random: Random, index: int) -> tuple[Tree]:
        values = rising(random, (8, 30, 500, max_nodes)[index], max_value)
        i = (0, 28, random.between(0, 498), random.between(0, max_nodes - 2))[index]
        values[i], values[i + 1] = values[i + 1], values[i]
        return (tree(values, random.between),)

    # Short enough that scanning each node's subtrees passes, even in Python.
    @cases.family("chain", 5)
    def chain(random: Random, index: int) -> tuple[Tree]:
        values = rising(random, 2000, 10**6)
        if index == 3:
            values[-1] = values[-2]
        elif index == 4:
            values[0] = values[1]
        return (tree(values, (min, max, winding(random), min, max)[index]),)
