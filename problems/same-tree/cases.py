from collections.abc import Callable

from tromino import Cases, Random, tree

Tree = list[int | None]


def winding(random: Random) -> Callable[[int, int], int]:
    return lambda first, last: random.pick((first, last))


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(p)")
    min_value, max_value = cases.low("p.val"), cases.high("p.val")

    @cases.family("one-empty", 2)
    def one_empty(random: Random, index: int) -> tuple[Tree, Tree]:
        return ([], [0]) if index == 0 else ([0], [])

    @cases.family("equal", 9)
    def equal(random: Random, index: int) -> tuple[Tree, Tree]:
        count = (1, 2, 3, 5, 8, 20, 50, max_nodes, max_nodes)[index]
        reach = (max_value, 1)[index % 2]
        p = tree(
            random.ints(count, -reach, reach), random.between if index < 8 else winding(random)
        )
        return p, p

    @cases.family("one-value-differs", 6)
    def one_value_differs(random: Random, index: int) -> tuple[Tree, Tree]:
        values = random.distinct((3, 10, max_nodes)[index // 2], min_value + 1, max_value - 1)
        p = tree(values, random.between)
        changed = (values[0], values[-1], random.pick(values))[index % 3]
        return p, [changed + (-1) ** index if value == changed else value for value in p]

    @cases.family("one-leaf-more", 2)
    def one_leaf_more(random: Random, index: int) -> tuple[Tree, Tree]:
        p = tree(random.ints(max_nodes - 1, -1, 1), random.between)
        q = [*p[:-1], 0]
        return (p, q) if index == 0 else (q, p)

    # The inorder traversals agree, and with equal values so do all the others.
    @cases.family("only-shape-differs", 4)
    def only_shape_differs(random: Random, index: int) -> tuple[Tree, Tree]:
        values = random.ints((2, 30)[index // 2], 0, 50 * (index % 2))
        return tree(values, min), tree(values, max)

    # Their preorders agree if the values are joined with nothing between.
    @cases.family("digits-run-together", 1)
    def digits_run_together(random: Random, index: int) -> tuple[Tree, Tree]:
        first, second, third = random.ints(3, 1, 9)
        return [10 * first + second, third], [first, 10 * second + third]
