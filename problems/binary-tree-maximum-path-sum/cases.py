from collections.abc import Callable

from tromino import Cases, Random, tree

Tree = list[int | None]


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def winding(random: Random) -> Callable[[int, int], int]:
    return lambda first, last: random.pick((first, last))


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    @cases.family("one-node", 3)
    def one_node(random: Random, index: int) -> tuple[Tree]:
        return ([(min_value, 0, max_value)[index]],)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.ints(2 + 3 * index, -9, 9), random.between),)

    @cases.family("none-positive", 3)
    def none_positive(random: Random, index: int) -> tuple[Tree]:
        count, low, high = ((6, min_value, -1), (40, -2, 0), (3000, min_value, -900))[index]
        return (tree(random.ints(count, low, high), random.between),)

    # Every fork is tempting, but a path may take only one.
    @cases.family("all-positive", 2)
    def all_positive(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.ints((7, 1023)[index], 1, max_value), middle),)

    @cases.family("avoids-the-root", 2)
    def avoids_the_root(random: Random, index: int) -> tuple[Tree]:
        values = random.ints(31, -9, 9)
        values[15], values[(3, 27)[index]] = min_value, 500
        return (tree(values, middle),)

    @cases.family("largest", 3)
    def largest(random: Random, index: int) -> tuple[Tree]:
        low, high = ((min_value, max_value), (min_value, 200), (-200, max_value))[index]
        return (tree(random.ints(max_nodes, low, high), random.between),)

    # Long enough to rule out quadratic time in Python. Compiled code gets away with it.
    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> tuple[Tree]:
        if index == 0:
            values = [max_value] * 15_000
        else:
            values = random.ints(5000 * index, min_value, max_value)
        return (tree(values, (max, winding(random), min)[index]),)
