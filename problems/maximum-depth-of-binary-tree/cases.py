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
        return (tree(random.ints(2 + 3 * index, -3, 3), random.between),)

    # A perfect tree, and one with a single node more.
    @cases.family("balanced", 4)
    def balanced(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.ints((7, 8, 8191, 8192)[index], -100, 100), middle),)

    @cases.family("winding-chain", 3)
    def winding_chain(random: Random, index: int) -> tuple[Tree]:
        count = random.between(*((5, 9), (200, 400), (9000, 10_000))[index])
        return (tree(random.ints(count, -100, 100), winding(random)),)

    # The deeper subtree is the one with fewer nodes.
    @cases.family("thin-beside-bushy", 2)
    def thin_beside_bushy(random: Random, index: int) -> tuple[Tree]:
        thin = random.between(10, 30)
        root = (thin, 199 - thin)[index]

        def root_of(first: int, last: int) -> int:
            if first <= root <= last:
                return root
            is_thin = (last < root) == (index == 0)
            return random.pick((first, last)) if is_thin else middle(first, last)

        return (tree(random.ints(200, -100, 100), root_of),)
