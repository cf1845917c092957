from functools import cache

from tromino import Cases, Random, tree

Tree = list[int | None]


# A random tree of `count` nodes, and one of its subtrees of `size` nodes.
def planted(random: Random, count: int, size: int, reach: int) -> tuple[Tree, Tree]:
    values = random.ints(count, -reach, reach)
    start = random.between(0, count - size)

    @cache
    def root_of(first: int, last: int) -> int:
        outside = [i for i in range(first, last + 1) if not start <= i < start + size]
        return random.pick(outside or range(first, last + 1))

    part = tree(values[start : start + size], lambda a, b: root_of(a + start, b + start) - start)
    return tree(values, root_of), part


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    max_sub_nodes = cases.high("len(subRoot)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    @cases.family("planted", 10)
    def exact(random: Random, index: int) -> tuple[Tree, Tree]:
        count, size = ((4, 1), (6, 6), (15, 4), (200, 12), (max_nodes, max_sub_nodes))[index // 2]
        return planted(random, count, size, (1, max_value)[index % 2])

    # The subtree's last leaf is dropped, changed or swapped with its sibling, or gains a child.
    @cases.family("near-miss", 8)
    def near_miss(random: Random, index: int) -> tuple[Tree, Tree]:
        root, part = planted(random, *((12, 4, 99), (max_nodes, 500, 1))[index // 4])
        leaf = max(i for i, value in enumerate(part) if value is not None)
        sibling = leaf + 1 if leaf % 2 == 1 else leaf - 1
        match index % 4:
            case 0:
                part[leaf] = None
            case 1:
                part[leaf] = 100
            case 2:
                part[leaf], part[sibling] = part[sibling], part[leaf]
            case _:
                part[-1] = 0
        return root, part

    @cases.family("traps", 5)
    def traps(random: Random, index: int) -> tuple[Tree, Tree]:
        a, b, c, d = random.distinct(4, 1, 9)
        pairs: list[tuple[Tree, Tree]] = [
            ([10 * a + b], [b]),  # one value's text ends the other's
            ([-a, b], [a, b]),  # the same, by a sign
            ([a, b, d, None, None, None, c], [a, b, c]),  # matches if a node is skipped
            ([a, a, None, b, c], [a, b, c]),  # matches below a false start
            ([d, a, None, b], [a, None, b]),  # matches in a mirror
        ]
        return pairs[index]

    # The worst case for comparing at every node: each comparison fails at its very end.
    @cases.family("equal-chains", 4)
    def equal_chains(random: Random, index: int) -> tuple[Tree, Tree]:
        value = random.between(min_value + 1, max_value - 1)
        root, part = [value] * max_nodes, [value] * max_sub_nodes
        root_of, bottom = ((min, -1), (max, 0))[index // 2]
        part[bottom] += 1
        root[bottom] += index % 2
        return tree(root, root_of), tree(part, root_of)
