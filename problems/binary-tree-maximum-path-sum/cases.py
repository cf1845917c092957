from collections.abc import Callable

from tromino import Cases, Random, any_shape, tree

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

    # Every branch sums to 0, which a memo may take for "not known yet".
    @cases.family("chain-of-zeros", 1)
    def chain_of_zeros(random: Random, index: int) -> tuple[Tree]:
        return (tree([0] * 15_000, winding(random)),)

    # For paths that must end at leaves, may not cross a loss, or are kept by value.
    @cases.sweep
    def gains_and_losses(random: Random) -> tuple[Tree]:
        low, high = random.pick(((-2, 2), (-9, 9), (-9, 3), (-3, 9), (min_value, max_value)))
        return (tree(random.ints(random.between(5, 22), low, high), any_shape(random)),)

    # For pruning: a few gains, which may or may not pay for the losses between them.
    @cases.sweep
    def far_apart_gains(random: Random) -> tuple[Tree]:
        count, scale = random.between(6, 20), random.pick((1, 1, 1, max_value // 20))
        values = random.ints(count, -4, 0)
        for at in random.distinct(random.between(1, 4), 0, count - 1):
            values[at] = random.between(1, 20)
        return (tree([scale * value for value in values], any_shape(random)),)

    # For too small an "infinity", and for a missing child that counts as a path of sum 0.
    @cases.sweep
    def only_losses(random: Random) -> tuple[Tree]:
        count, low = random.between(2, 12), random.pick((-4, -30, min_value))
        values = random.ints(count, low, low + random.between(0, 3))
        values[random.between(0, count - 1)] = random.pick((low, low + 1, -2, -1, 0))
        return (tree(values, any_shape(random)),)

    @cases.growth("random")
    def random_shape(random: Random, n: int) -> tuple[Tree]:
        return (tree(random.ints(n, min_value, max_value), random.between),)

    # No branch is a loss, so none can be pruned.
    @cases.growth("chain-of-gains")
    def chain_of_gains(random: Random, n: int) -> tuple[Tree]:
        return (tree(random.ints(n, 1, max_value), winding(random)),)

    @cases.growth("chain-of-zeros")
    def zeros(random: Random, n: int) -> tuple[Tree]:
        return (tree([0] * n, winding(random)),)
