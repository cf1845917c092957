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
        return (tree(random.distinct(2 + 2 * index, -20, 20), random.between),)

    @cases.family("balanced", 3)
    def balanced(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct((7, 1023, 2000)[index], -1000, 1000), middle),)

    @cases.family("repeats", 2)
    def repeats(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.ints((12, 300)[index], -1, 1), random.between),)

    # Two nodes to a level, too far apart for positions in a perfect tree to fit any integer.
    @cases.family("two-chains", 2)
    def two_chains(random: Random, index: int) -> tuple[Tree]:
        count, below = (151, 2000)[index], winding(random)

        def root_of(first: int, last: int) -> int:
            return (middle if last - first + 1 == count else below)(first, last)

        return (tree(random.ints(count, -1000, 1000), root_of),)
