from tromino import Cases, Random, tree

Tree = list[int | None]
# A tree without values: empty, or its left and right subtrees.
Shape = tuple["Shape", ...]

# Out of four nodes of a balanced tree, how many have one side shorter than the other.
PERFECT, MIXED, SPARSEST = 0, 2, 4


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def fork(random: Random, one: Shape, other: Shape) -> Shape:
    return (one, other) if random.between(0, 1) else (other, one)


def chain(random: Random, count: int) -> Shape:
    shape: Shape = ()
    for _ in range(count):
        shape = fork(random, shape, ())
    return shape


def side_heights(random: Random, height: int, lean: int) -> tuple[int, int]:
    leans = height > 1 and random.between(1, SPARSEST) <= lean
    return height - 1, height - 1 - leans


def balanced(random: Random, height: int, lean: int) -> Shape:
    if height == 0:
        return ()
    tall, short = (balanced(random, side, lean) for side in side_heights(random, height, lean))
    return fork(random, tall, short)


def flawed(random: Random, height: int, lean: int, at: int) -> Shape:
    """A tree in which just one node breaks the rule. That node has the height `at`, from 3 up."""
    if height == at:
        tall = balanced(random, height - 1, lean)
        return fork(random, tall, balanced(random, height - 3, lean))
    one, other = side_heights(random, height, lean)
    if other >= at and random.between(0, 1):
        one, other = other, one
    with_flaw = flawed(random, one, lean, at)
    return fork(random, with_flaw, balanced(random, other, lean))


def filled(random: Random, shape: Shape, reach: int) -> tuple[Tree]:
    places = [shape]
    for place in places:
        places += place
    return ([random.between(-reach, reach) if place else None for place in places],)


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> tuple[Tree]:
        trees: list[Tree] = [
            [],
            [-1],
            [min_value, None, max_value],
            [0, 0, None, 0],
            [0, None, 0, 0],
            [5, 6, None, 7, 8],
            [5, 6, None, 7, None, 8],
        ]
        return (trees[index],)

    # Balanced, though the leaves are at very different depths.
    @cases.family("sparsest", 3)
    def sparsest(random: Random, index: int) -> tuple[Tree]:
        return filled(random, balanced(random, (4, 5, 9)[index], SPARSEST), 20)

    # Balanced, though one side has far more nodes than the other.
    @cases.family("unequal-sizes", 2)
    def unequal_sizes(random: Random, index: int) -> tuple[Tree]:
        height = (3, 8)[index]
        sparse = balanced(random, height - 1, SPARSEST)
        return filled(random, fork(random, sparse, balanced(random, height, PERFECT)), 20)

    @cases.family("one-flaw", 6)
    def one_flaw(random: Random, index: int) -> tuple[Tree]:
        height, at = ((4, 4), (4, 3), (5, 3), (7, 5), (9, 3), (9, 9))[index]
        return filled(random, flawed(random, height, MIXED, at), 20)

    # Both sides report a failure, and two equal reports look like two equal heights.
    @cases.family("twin-flaws", 2)
    def twin_flaws(random: Random, index: int) -> tuple[Tree]:
        side = flawed(random, (3, 6)[index], MIXED, 3)
        return filled(random, (side, side), 20)

    # Only nodes with one child break the rule.
    @cases.family("two-chains", 2)
    def two_chains(random: Random, index: int) -> tuple[Tree]:
        one, other = (chain(random, count) for count in ((3, 3), (300, 299))[index])
        return filled(random, (one, other), max_value)

    # No balanced tree within the bounds has more than 17 levels.
    @cases.family("tallest", 2)
    def tallest(random: Random, index: int) -> tuple[Tree]:
        shape = flawed(random, 17, SPARSEST, 3) if index else balanced(random, 17, SPARSEST)
        return filled(random, shape, max_value)

    @cases.family("largest", 2)
    def largest(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.ints(max_nodes, min_value, max_value), (middle, min)[index]),)

    # For rules that are too strict: about sizes, or about the depths of the leaves.
    @cases.sweep
    def any_balanced(random: Random) -> tuple[Tree]:
        shape = balanced(random, random.between(3, 6), random.between(MIXED, SPARSEST))
        return filled(random, shape, random.pick((0, 1, 9)))

    # For a node that is never checked, and for a failure that is lost on its way up.
    @cases.sweep
    def flaw_anywhere(random: Random) -> tuple[Tree]:
        height, lean = random.between(3, 6), random.between(MIXED, SPARSEST)
        shape = flawed(random, height, lean, random.between(3, height))
        return filled(random, shape, random.pick((0, 1, 9)))

    @cases.growth("balanced")
    def bushy(random: Random, n: int) -> tuple[Tree]:
        return (tree(random.ints(n, min_value, max_value), middle),)

    @cases.growth("chain")
    def one_chain(random: Random, n: int) -> tuple[Tree]:
        return filled(random, chain(random, n), max_value)
