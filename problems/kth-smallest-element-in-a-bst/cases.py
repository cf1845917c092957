from collections.abc import Callable

from tromino import Cases, Random, tree

Case = tuple[list[int | None], int]
Tree = list[int | None]


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def winding(random: Random) -> Callable[[int, int], int]:
    return lambda first, last: random.pick((first, last))


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    def rising(random: Random, count: int) -> list[int]:
        return sorted(random.distinct(count, min_value, max_value))

    @cases.family("one-node", 2)
    def one_node(random: Random, index: int) -> Case:
        return [(min_value, max_value)[index]], 1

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
        k = (1, random.between(2, max_nodes - 1), max_nodes)[index]
        return tree(rising(random, max_nodes), random.between), k
