from collections.abc import Callable

from tromino import Cases, Random, any_shape, tree

Tree = list[int | None]


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def winding(random: Random) -> Callable[[int, int], int]:
    return lambda first, last: random.pick((first, last))


def rising(random: Random, count: int, reach: int) -> list[int]:
    return sorted(random.distinct(count, -reach, reach))


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    @cases.family("extremes", 8)
    def extremes(random: Random, index: int) -> tuple[Tree]:
        trees: list[Tree] = [
            [min_value],
            [max_value],
            [0, min_value, max_value],
            [max_value, max_value - 1],
            [min_value, None, min_value + 1],
            [min_value, min_value],
            [max_value, None, max_value],
            [min_value, max_value],
        ]
        return (trees[index],)

    @cases.family("valid", 6)
    def valid(random: Random, index: int) -> tuple[Tree]:
        count = (3, 6, 15, 100, 1000, max_nodes)[index]
        return (tree(rising(random, count, (count // 2, max_value)[index % 2]), random.between),)

    # Each node agrees with its children, but a leaf equals or passes the root, which is 0.
    @cases.family("wrong-for-an-ancestor", 6)
    def wrong_for_an_ancestor(random: Random, index: int) -> tuple[Tree]:
        half, side = (3, 15, (max_nodes - 1) // 2)[index // 2], (-1, 1)[index % 2]
        sizes = sorted(random.distinct(half, 2, 10 * half))
        values = [-size for size in reversed(sizes)] + [0] + sizes
        values[half + side] = 0 if index // 2 == 1 else -side
        return (tree(values, middle),)

    @cases.family("neighbours-swapped", 4)
    def neighbours_swapped(random: Random, index: int) -> tuple[Tree]:
        values = rising(random, (8, 30, 500, max_nodes)[index], max_value)
        i = (0, 28, random.between(0, 498), random.between(0, max_nodes - 2))[index]
        values[i], values[i + 1] = values[i + 1], values[i]
        return (tree(values, random.between),)

    # Short enough that scanning each node's subtrees passes, even in Python.
    @cases.family("chain", 5)
    def chain(random: Random, index: int) -> tuple[Tree]:
        values = rising(random, 2000, 10**6)
        if index == 3:
            values[-1] = values[-2]
        elif index == 4:
            values[0] = values[1]
        return (tree(values, (min, max, winding(random), min, max)[index]),)

    # Only one ancestor shows the fault, and it is neither the root nor near the faulty leaf.
    @cases.family("wrong-far-below", 4)
    def wrong_far_below(random: Random, index: int) -> tuple[Tree]:
        values, is_left = rising(random, 1100, 9999), index % 2 == 0
        top, leaf, step = (1089, 1088, 1) if is_left else (10, 11, -1)
        values[leaf] = values[top] + step * (index // 2)

        def root_of(first: int, last: int) -> int:
            return last if (first <= top <= last) == is_left else first

        return (tree(values, root_of),)

    def any_rising(random: Random) -> list[int]:
        """Close to 0, to an end of the range or to where a float stops counting, or far apart."""
        count = random.between(3, 14) if random.between(0, 24) else random.between(40, 80)
        spots = (0, 0, 0, 0, 0, 200, 2**24, min_value, max_value)
        centres = [random.pick(spots) for _ in range(random.pick((1, 1, 2, 3)))]
        near = {centre + step for centre in centres for step in range(-count, count + 1)}
        near = {value for value in near if min_value <= value <= max_value}
        if len(centres) > 1 and random.between(0, 1):
            return sorted({*centres, *random.shuffle(sorted(near))[:count]})
        start = random.between(0, len(near) - count)
        return sorted(near)[start : start + count]

    # For a legal value that means "no bound", and for differences that overflow or round to 0.
    @cases.sweep
    def search_tree(random: Random) -> tuple[Tree]:
        return (tree(any_rising(random), any_shape(random)),)

    # For a check that leaves out some ancestor: one value meets or passes its neighbour in order.
    @cases.sweep
    def one_pair_wrong(random: Random) -> tuple[Tree]:
        values = any_rising(random)
        marked = [at for at, value in enumerate(values) if value in (-1, 0, min_value, max_value)]
        at = random.pick(marked if marked and random.between(0, 1) else range(len(values)))
        step = random.pick([each for each in (-1, 1) if 0 <= at + each < len(values)])
        kind = random.between(0, 2)
        if kind == 0:
            values[at], values[at + step] = values[at + step], values[at]
        else:
            values[at + step] = values[at] - step * (kind - 1)
        return (tree(values, any_shape(random)),)

    # Every subtree below one node is a search tree, but one side of it overlaps that node.
    @cases.sweep
    def one_side_shifted(random: Random) -> tuple[Tree]:
        count, start = random.between(5, 16), random.between(-30, 9)
        top, side = random.between(1, count - 2), random.pick((-1, 1))
        shift = side * random.between(1, 5)
        values = [start + 2 * at - shift * ((at - top) * side > 0) for at in range(count)]
        elsewhere = any_shape(random)

        def root_of(first: int, last: int) -> int:
            root = elsewhere(first, last)
            return top if first <= top <= last and abs(root - top) < 4 else root

        return (tree(values, root_of),)

    # Only a search tree must be read to the end.
    @cases.growth("balanced")
    def balanced(random: Random, n: int) -> tuple[Tree]:
        return (tree(rising(random, n, max_value), middle),)

    # Scanning each node's subtrees is quadratic.
    @cases.growth("chain")
    def winding_chain(random: Random, n: int) -> tuple[Tree]:
        return (tree(rising(random, n, max_value), winding(random)),)
