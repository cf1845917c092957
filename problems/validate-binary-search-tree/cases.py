from collections.abc import Callable

from tromino import Cases, Random

LEAST, MOST = -(2**31), 2**31 - 1
Tree = list[int | None]
RootOf = Callable[[int, int], int]


# The level order of a tree that holds `values` from left to right. `root_of(first, last)` picks
# the index of each subtree's root, so `min` and `max` give chains.
def tree(values: list[int], root_of: RootOf) -> Tree:
    order: Tree = []
    spans = [(0, len(values) - 1)]
    for first, last in spans:
        if first > last:
            order.append(None)
        else:
            root = root_of(first, last)
            order.append(values[root])
            spans += (first, root - 1), (root + 1, last)
    return order


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def winding(random: Random) -> RootOf:
    return lambda first, last: random.pick((first, last))


def rising(random: Random, count: int, reach: int) -> list[int]:
    return sorted(random.distinct(count, -reach, reach))


def define(cases: Cases) -> None:
    @cases.family("extremes", 8)
    def extremes(random: Random, index: int) -> tuple[Tree]:
        trees: list[Tree] = [
            [LEAST],
            [MOST],
            [0, LEAST, MOST],
            [MOST, MOST - 1],
            [LEAST, None, LEAST + 1],
            [LEAST, LEAST],
            [MOST, None, MOST],
            [LEAST, MOST],
        ]
        return (trees[index],)

    @cases.family("valid", 6)
    def valid(random: Random, index: int) -> tuple[Tree]:
        count = (3, 6, 15, 100, 1000, 10_000)[index]
        return (tree(rising(random, count, (count // 2, MOST)[index % 2]), random.between),)

    # Each node agrees with its children, but a leaf equals or passes the root, which is 0.
    @cases.family("wrong-for-an-ancestor", 6)
    def wrong_for_an_ancestor(random: Random, index: int) -> tuple[Tree]:
        half, side = (3, 15, 4999)[index // 2], (-1, 1)[index % 2]
        sizes = sorted(random.distinct(half, 2, 10 * half))
        values = [-size for size in reversed(sizes)] + [0] + sizes
        values[half + side] = 0 if index // 2 == 1 else -side
        return (tree(values, middle),)

    @cases.family("neighbours-swapped", 4)
    def neighbours_swapped(random: Random, index: int) -> tuple[Tree]:
        values = rising(random, (8, 30, 500, 10_000)[index], MOST)
        i = (0, 28, random.between(0, 498), random.between(0, 9998))[index]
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
