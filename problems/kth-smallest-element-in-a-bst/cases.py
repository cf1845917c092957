from collections.abc import Callable

from tromino import Cases, Random

Case = tuple[list[int | None], int]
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


def rising(random: Random, count: int) -> list[int]:
    return sorted(random.distinct(count, 0, 10_000))


def define(cases: Cases) -> None:
    @cases.family("one-node", 2)
    def one_node(random: Random, index: int) -> Case:
        return [10_000 * index], 1

    @cases.family("each-rank", 7)
    def each_rank(random: Random, index: int) -> Case:
        return tree(rising(random, 7), middle), index + 1

    @cases.family("answer-is-zero", 2)
    def answer_is_zero(random: Random, index: int) -> Case:
        return tree([0, *sorted(random.distinct(3 + 40 * index, 1, 99))], middle), 1

    @cases.family("chain", 4)
    def chain(random: Random, index: int) -> Case:
        root_of, k = ((max, 1), (max, 2000), (min, 2000), (winding(random), 1000))[index]
        return tree(rising(random, 2000), root_of), k

    @cases.family("largest", 3)
    def largest(random: Random, index: int) -> Case:
        k = (1, random.between(2, 9999), 10_000)[index]
        return tree(rising(random, 10_000), random.between), k
