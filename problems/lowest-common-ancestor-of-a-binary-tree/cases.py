from collections.abc import Callable

from tromino import Cases, Random, any_shape, bilingual, require, tree

Tree = list[int | None]
Input = tuple[Tree, int, int]
Shape = Callable[[int, int], int]


def around_zero(random: Random, count: int) -> list[int]:
    return random.shuffle(list(range(-(count // 2), count - count // 2)))


def winding(random: Random) -> Shape:
    return lambda first, last: random.pick((first, last))


def any_pair(random: Random, values: list[int], shape: Shape, reach: int) -> Input:
    """p and q are at most `reach` places apart in inorder. A small reach gives a low answer."""
    gap = random.between(1, reach)
    left = random.between(0, len(values) - 1 - gap)
    p, q = random.shuffle([values[left], values[left + gap]])
    return tree(values, shape), p, q


def fork_at_the_bottom(random: Random, count: int, shape: Shape) -> Input:
    """A chain that ends in the two leaves p and q."""
    order = tree(
        around_zero(random, count),
        lambda first, last: first + 1 if last - first == 2 else shape(first, last),
    )
    p, q = random.shuffle([value for value in order if value is not None][-2:])
    return order, p, q


def two_arms(random: Random, count: int) -> Input:
    """Two chains hang from the root's only child, and end in p and q."""
    values, fork = around_zero(random, count), (count - 1) // 2

    def root_of(first: int, last: int) -> int:
        if last == count - 1 or last < fork:
            return last
        return fork if first == 0 else first

    return tree(values, root_of), values[0], values[-2 if count > 2 else -1]


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    @cases.promise
    def different_nodes(root: Tree, p: int, q: int) -> None:
        require(p != q, bilingual("p and q are the same node", "p 和 q 是同一个结点"))

    @cases.family("two-nodes", 2)
    def two_nodes(random: Random, index: int) -> Input:
        trees: list[Tree] = [[min_value, max_value], [max_value, None, min_value]]
        return trees[index], max_value, min_value

    # Siblings, cousins, an uncle, a parent and the root. Code may take 0 or -1 for "not found".
    @cases.family("each-relation", 8)
    def each_relation(random: Random, index: int) -> Input:
        pairs = [(8, 2), (-1, 6), (2, 6), (3, 8), (0, 8), (-1, 3), (5, 6), (2, 5)]
        return [5, 0, 3, 8, 2, 6, -1], *pairs[index]

    @cases.family("wide-values", 6)
    def wide_values(random: Random, index: int) -> Input:
        values = random.distinct(10 << index, min_value, max_value)
        return any_pair(random, values, any_shape(random), 3 << index)

    # Too deep for a path that is kept in the bits of a number, or for an index as in a heap.
    @cases.family("one-sided", 2)
    def one_sided(random: Random, index: int) -> Input:
        return fork_at_the_bottom(random, 3000, [min, max][index])

    @cases.family("far-apart-on-a-chain", 1)
    def far_apart_on_a_chain(random: Random, index: int) -> Input:
        values = around_zero(random, 3000)
        return tree(values, min), values[-1], values[100]

    @cases.family("long-arms", 1)
    def long_arms(random: Random, index: int) -> Input:
        return two_arms(random, 6000)

    # Stops a new search at each level, whichever side it tries first.
    @cases.family("deepest", 1)
    def deepest(random: Random, index: int) -> Input:
        return fork_at_the_bottom(random, 30_000, winding(random))

    @cases.family("largest-bushy", 1)
    def largest_bushy(random: Random, index: int) -> Input:
        return any_pair(random, around_zero(random, max_nodes), random.between, 200)

    # For a relation that is handled only near the root, or only where a node has two children.
    @cases.sweep
    def any_relation(random: Random) -> Input:
        count = random.between(4, random.pick([8, 16, 30]))
        return any_pair(random, around_zero(random, count), any_shape(random), count - 1)

    # For a value that means "not found", and for values that are compared as text or as floats.
    @cases.sweep
    def special_values(random: Random) -> Input:
        pool = [min_value, min_value + 1, -11, -1, 0, 1, 11, 111, 128, max_value - 1, max_value]
        values = random.shuffle(pool)[: random.between(3, len(pool))]
        return any_pair(random, values, any_shape(random), len(values) - 1)

    @cases.growth("deep")
    def deep(random: Random, n: int) -> Input:
        return fork_at_the_bottom(random, n, winding(random))

    # Looking for each node of one path in the other path is quadratic.
    @cases.growth("two-arms")
    def arms(random: Random, n: int) -> Input:
        return two_arms(random, n)
