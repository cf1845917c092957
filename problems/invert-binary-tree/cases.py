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

    @cases.family("small", 6)
    def small(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct(index + 1, -20, 20), random.between),)

    @cases.family("perfect", 3)
    def perfect(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct((3, 7, 63)[index], min_value, max_value), middle),)

    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> tuple[Tree]:
        values = random.distinct(max_nodes, min_value, max_value)
        return (tree(values, (min, max, winding(random))[index]),)

    # Only the shape shows the change.
    @cases.family("all-equal", 2)
    def all_equal(random: Random, index: int) -> tuple[Tree]:
        return (tree([0] * (8, max_nodes)[index], random.between),)
