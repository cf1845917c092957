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
    @cases.family("small", 6)
    def small(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct(index + 1, -20, 20), random.between),)

    @cases.family("perfect", 3)
    def perfect(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct((3, 7, 63)[index], -100, 100), middle),)

    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct(100, -100, 100), (min, max, winding(random))[index]),)

    # Only the shape shows the change.
    @cases.family("all-equal", 2)
    def all_equal(random: Random, index: int) -> tuple[Tree]:
        return (tree([0] * (8, 100)[index], random.between),)
