from collections.abc import Callable

from tromino import Cases, Random, any_shape, tree

Input = tuple[list[int | None]]
Shape = Callable[[int, int], int]


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def left_comb(first: int, last: int) -> int:
    """A chain to the left, with a leaf on the right of each node."""
    return max(first, last - 1)


def long_right_edge(count: int) -> Shape:
    """A chain to the left, whose lowest node has half of all the nodes in a chain to its right."""
    return lambda first, last: last if last > count // 2 else first


def winding(random: Random) -> Shape:
    return lambda first, last: random.pick((first, last))


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    def shaped(random: Random, count: int, shape: Shape) -> Input:
        return (tree(random.ints(count, min_value, max_value), shape),)

    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> Input:
        trees: list[list[int | None]] = [
            [],
            [0],
            [max_value, None, min_value],
            [0, 0, 0],
            [3, 2, None, 1],
        ]
        return (trees[index],)

    # The left subtree ends in a right child, in a left child, or left of its rightmost node.
    @cases.family("end-of-the-left-subtree", 4)
    def end_of_the_left_subtree(random: Random, index: int) -> Input:
        trees: list[list[int | None]] = [
            [1, 2, 5, None, 3, None, None, None, 4],
            [1, 2, 4, 3],
            [1, 2, 5, None, 3, None, None, 4],
            [1, None, 2, 3, 6, 4, 5],
        ]
        return (trees[index],)

    # Distinct values show every misplaced node.
    @cases.family("small", 6)
    def small(random: Random, index: int) -> Input:
        values = random.distinct([7, 9, 12, 15, 40, 200][index], min_value, max_value)
        return (tree(values, middle if index == 0 else any_shape(random)),)

    @cases.family("largest", 5)
    def largest(random: Random, index: int) -> Input:
        return shaped(random, max_nodes, [middle, min, max, left_comb, winding(random)][index])

    @cases.sweep
    def distinct_values(random: Random) -> Input:
        count = random.between(3, random.pick([8, 14, 30]))
        return (tree(random.distinct(count, 0, count), any_shape(random)),)

    # For code that knows nodes by their values, or takes 0 for no node.
    @cases.sweep
    def few_values(random: Random) -> Input:
        return (tree(random.ints(random.between(4, 14), -1, 1), any_shape(random)),)

    # A walk to the end of each flattened subtree is quadratic.
    @cases.growth("left-comb")
    def comb(random: Random, n: int) -> Input:
        return shaped(random, n, left_comb)

    @cases.growth("long-right-edge")
    def edge(random: Random, n: int) -> Input:
        return shaped(random, n, long_right_edge(n))

    # So is a walk from the root for each node.
    @cases.growth("right-chain")
    def right_chain(random: Random, n: int) -> Input:
        return shaped(random, n, min)
