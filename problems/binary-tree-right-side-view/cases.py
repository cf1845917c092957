from tromino import Cases, Random, any_shape, tree

Tree = list[int | None]


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def along(random: Random, routes: list[str], low: int, high: int) -> tuple[Tree]:
    """A tree of different values, with a node at every step of routes such as "LRL"."""
    nodes = {route[:depth] for route in routes for depth in range(len(route) + 1)}
    places = [""]
    for place in places:
        if place in nodes:
            places += place + "L", place + "R"
    values = random.distinct(len(nodes), low, high)
    return ([values.pop() if place in nodes else None for place in places],)


def steps_back(random: Random, count: int, most: int) -> list[str]:
    """Routes that leave the left edge, each reaching lower than the one on its right."""
    routes, depth = [], 0
    for turn in range(count):
        depth += random.between(1, most)
        routes.append("L" * turn + "R" + random.text(depth - turn - 1, "LR"))
    return routes


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")

    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> tuple[Tree]:
        trees: list[Tree] = [
            [0],
            [6, -1],
            [7, 7, 7, 7],
            [3, 9, 0, 5, -1],
            [0, max_value, min_value, min_value, max_value],
        ]
        return (trees[index],)

    @cases.family("small", 3)
    def small(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct(6 + 5 * index, -20, 20), random.between),)

    # The view moves to another subtree again and again.
    @cases.family("staircase", 3)
    def staircase(random: Random, index: int) -> tuple[Tree]:
        return along(random, steps_back(random, (3, 5, 7)[index], 3), min_value, max_value)

    # Counted in steps to the left and right, the hidden branch is further right than the seen one.
    @cases.family("crossing", 2)
    def crossing(random: Random, index: int) -> tuple[Tree]:
        length = (3, max_nodes // 2 - 2)[index]
        return along(random, ["L" + "R" * (length + 1), "R" + "L" * length], min_value, max_value)

    # Numbered as in a heap, the deep nodes have positions that no 64-bit number holds exactly.
    @cases.family("deep-fork", 3)
    def deep_fork(random: Random, index: int) -> tuple[Tree]:
        stem = ("R" * 62, "L" * 62, random.text(62, "LR"))[index]
        routes = [stem + "L" + "R" * 18, stem + "R" + "L" * 15]
        return along(random, routes, min_value, max_value)

    @cases.family("largest", 3)
    def largest(random: Random, index: int) -> tuple[Tree]:
        return (tree(random.distinct(max_nodes, min_value, max_value), (middle, min, max)[index]),)

    # For a value that stands for "nothing yet", and for levels that are told apart by values.
    @cases.sweep
    def likely_marks(random: Random) -> tuple[Tree]:
        marks = random.shuffle([min_value, -1, 0, 1, max_value])[: random.between(2, 4)]
        values = [random.pick(marks) for _ in range(random.between(3, 16))]
        return (tree(values, any_shape(random)),)

    # For searches that give up on the left too early.
    @cases.sweep
    def few_branches(random: Random) -> tuple[Tree]:
        routes = [random.text(length, "LR") for length in random.ints(random.between(2, 4), 1, 7)]
        return along(random, routes, -20, 20)

    @cases.sweep
    def low_staircase(random: Random) -> tuple[Tree]:
        return along(random, steps_back(random, random.between(2, 4), 2), -20, 20)

    @cases.growth("bushy")
    def bushy(random: Random, n: int) -> tuple[Tree]:
        return (tree(random.ints(n, min_value, max_value), middle),)

    @cases.growth("left-chain")
    def left_chain(random: Random, n: int) -> tuple[Tree]:
        return (tree(random.ints(n, min_value, max_value), max),)
