from collections.abc import Callable

from tromino import Cases, Random, any_shape, tree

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

    # For a count that is lost on the way back, and for an end of the range that means "none".
    @cases.sweep
    def any_rank(random: Random) -> Case:
        count = random.between(4, 18) if random.between(0, 39) else random.between(130, 300)
        start = random.pick((min_value, min_value, min_value + 1, max_value - 2 * count))
        inner = sorted(random.distinct(count - 2, start + 1, start + 2 * count - 1))
        k = random.pick((1, count, *random.ints(4, 1, count)))
        return tree([start, *inner, start + 2 * count], any_shape(random)), k

    # For taking the values to be consecutive, when one is missing.
    @cases.sweep
    def one_value_missing(random: Random) -> Case:
        count, start = random.between(4, 16), random.between(0, 2)
        values = list(range(start, start + count + 1))
        del values[random.between(1, count - 1)]
        return tree(values, any_shape(random)), random.between(1, count)

    # For counting the left subtree again at each step down.
    @cases.growth("first-of-a-left-chain")
    def first_of_a_left_chain(random: Random, n: int) -> Case:
        return tree(rising(random, n), max), 1

    # A walk in order cannot stop early in these two.
    @cases.growth("last-of-a-right-chain")
    def last_of_a_right_chain(random: Random, n: int) -> Case:
        return tree(rising(random, n), min), n

    @cases.growth("last-of-a-balanced-tree")
    def last_of_a_balanced_tree(random: Random, n: int) -> Case:
        return tree(rising(random, n), middle), n
