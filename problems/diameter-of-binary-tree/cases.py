from tromino import Cases, Random, any_shape, tree

Tree = list[int | None]
# A tree without values: empty, or its left and right subtrees.
Shape = tuple["Shape", ...]


def fork(random: Random, one: Shape, other: Shape) -> Shape:
    return (one, other) if random.between(0, 1) else (other, one)


def chain(random: Random, count: int, end: Shape = ()) -> Shape:
    """A winding line of `count` nodes, with `end` below it."""
    for _ in range(count):
        end = fork(random, end, ())
    return end


def arms(random: Random, one: int, other: int) -> Shape:
    return fork(random, chain(random, one), chain(random, other))


def perfect(height: int) -> Shape:
    return (perfect(height - 1),) * 2 if height else ()


def filled(random: Random, shape: Shape, low: int, high: int) -> tuple[Tree]:
    places = [shape]
    for place in places:
        places += place
    return ([random.between(low, high) if place else None for place in places],)


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> tuple[Tree]:
        trees: list[Tree] = [
            [0],
            [min_value, max_value],
            [0, None, 0],
            [5, 5, 5],
            [1, 2, None, 3, 4],
        ]
        return (trees[index],)

    @cases.family("small", 4)
    def small(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct(6 + 4 * index, -20, 20), random.between),)

    # Every node is a fork, but a path may bend at only one.
    @cases.family("perfect", 2)
    def all_forks(random: Random, index: int) -> tuple[Tree]:
        return filled(random, perfect((3, 8)[index]), -9, 9)

    # The bend is far down, and beats a path from the root by one edge, ties, or loses by one.
    @cases.family("close-contest", 6)
    def close_contest(random: Random, index: int) -> tuple[Tree]:
        stem, lead = (2, 70)[index // 3], index % 3 - 1
        return filled(random, chain(random, stem, arms(random, stem + 3, stem + lead)), -9, 9)

    # The subtree with most of the nodes holds no part of the longest path.
    @cases.family("crowded-decoy", 2)
    def crowded_decoy(random: Random, index: int) -> tuple[Tree]:
        height = (4, 8)[index]
        shape = fork(random, perfect(height), arms(random, height + 2, height + 2))
        return filled(random, shape, min_value, max_value)

    # The chains rule out quadratic time in Python. Compiled code gets away with it.
    @cases.family("largest", 4)
    def largest(random: Random, index: int) -> tuple[Tree]:
        if index == 0:
            return (tree([0] * max_nodes, max),)
        if index == 1:
            return (tree(random.ints(max_nodes, min_value, max_value), random.between),)
        stem = (0, max_nodes // 4)[index - 2]
        arm = (max_nodes - stem) // 2
        shape = chain(random, stem, arms(random, arm, max_nodes - stem - arm - 1))
        return filled(random, shape, min_value, max_value)

    # Repeated values mislead a table of heights that is kept by value.
    @cases.sweep
    def uneven(random: Random) -> tuple[Tree]:
        low, high = random.pick(((0, 0), (-1, 1), (min_value, max_value)))
        return (tree(random.ints(random.between(4, 22), low, high), any_shape(random)),)

    # For searches that try only some bends: several compete, on the way down to a pair of arms.
    @cases.sweep
    def rival_bends(random: Random) -> tuple[Tree]:
        shape = arms(random, *random.ints(2, 2, 7))
        for _ in range(random.between(1, 3)):
            size = random.between(0, 3)
            rival = random.pick((chain(random, size), arms(random, size, size), perfect(size)))
            shape = fork(random, chain(random, random.between(0, 1), shape), rival)
        return filled(random, shape, min_value, max_value)

    @cases.growth("random")
    def random_shape(random: Random, n: int) -> tuple[Tree]:
        return (tree(random.ints(n, min_value, max_value), random.between),)

    @cases.growth("chain")
    def one_chain(random: Random, n: int) -> tuple[Tree]:
        return filled(random, chain(random, n), min_value, max_value)
