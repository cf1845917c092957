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

    @cases.family("small", 6)
    def small(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct(2 + 2 * index, -20, 20), random.between),)

    # For nodes that are told apart by their values, and for a value that stands for "no node".
    @cases.family("repeats", 3)
    def repeats(random: Random, index: int) -> tuple[Tree]:
        count, low, high = ((3, 0, 0), (9, -1, 1), (max_nodes, -2, 2))[index]
        return (tree(random.ints(count, low, high), random.between),)

    @cases.family("balanced", 3)
    def balanced(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct((7, 63, max_nodes)[index], min_value, max_value), middle),)

    # The stack holds every node, never more than one, or about half of them.
    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> tuple[Tree]:
        values = random.distinct(max_nodes, min_value, max_value)
        return (tree(values, (max, min, winding(random))[index]),)

    # For a walk that loses its way after a turn.
    @cases.sweep
    def uneven(random: Random) -> tuple[Tree]:
        count = random.between(4, 16) if random.between(0, 19) else random.between(65, max_nodes)
        return (tree(random.distinct(count, min_value, max_value), any_shape(random)),)

    @cases.sweep
    def few_values(random: Random) -> tuple[Tree]:
        pool = random.pick(((0, 1), (-1, 0, 1), (min_value, 0, max_value)))
        values = [random.pick(pool) for _ in range(random.between(3, 14))]
        return (tree(values, any_shape(random)),)

    @cases.growth("random")
    def random_shape(random: Random, n: int) -> tuple[Tree]:
        return (tree(random.ints(n, min_value, max_value), random.between),)

    # Joining the lists of the subtrees is quadratic here.
    @cases.growth("chain")
    def winding_chain(random: Random, n: int) -> tuple[Tree]:
        return (tree(random.ints(n, min_value, max_value), winding(random)),)
