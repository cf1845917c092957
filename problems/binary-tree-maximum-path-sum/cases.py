from collections.abc import Callable

from tromino import Cases, Random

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


def define(cases: Cases) -> None:
    @cases.family("one-node", 3)
    def one_node(random: Random, index: int) -> tuple[Tree]:
        return ([1000 * (index - 1)],)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.ints(2 + 3 * index, -9, 9), random.between),)

    @cases.family("none-positive", 3)
    def none_positive(random: Random, index: int) -> tuple[Tree]:
        count, low, high = ((6, -1000, -1), (40, -2, 0), (3000, -1000, -900))[index]
        return (tree(random.ints(count, low, high), random.between),)

    # Every fork is tempting, but a path may take only one.
    @cases.family("all-positive", 2)
    def all_positive(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.ints((7, 1023)[index], 1, 1000), middle),)

    @cases.family("avoids-the-root", 2)
    def avoids_the_root(random: Random, index: int) -> tuple[Tree]:
        values = random.ints(31, -9, 9)
        values[15], values[(3, 27)[index]] = -1000, 500
        return (tree(values, middle),)

    @cases.family("largest", 3)
    def largest(random: Random, index: int) -> tuple[Tree]:
        low, high = ((-1000, 1000), (-1000, 200), (-200, 1000))[index]
        return (tree(random.ints(30_000, low, high), random.between),)

    # Long enough to rule out quadratic time in Python. Compiled code gets away with it.
    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> tuple[Tree]:
        values = [1000] * 15_000 if index == 0 else random.ints(5000 * index, -1000, 1000)
        return (tree(values, (max, winding(random), min)[index]),)
