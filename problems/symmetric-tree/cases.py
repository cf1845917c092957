from collections.abc import Callable

from tromino import Cases, Random, any_shape

Tree = list[int | None]
RootOf = Callable[[int, int], int]
# Each node's value, under its route from the root, such as "LRL".
Places = dict[str, int]

OPPOSITE = str.maketrans("LR", "RL")


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def winding(random: Random) -> RootOf:
    return lambda first, last: random.pick((first, last))


def placed(values: list[int], root_of: RootOf) -> Places:
    """A tree that holds `values` from left to right."""
    places, spans = {}, [("", 0, len(values) - 1)]
    for route, first, last in spans:
        if first <= last:
            root = root_of(first, last)
            places[route] = values[root]
            spans += (route + "L", first, root - 1), (route + "R", root + 1, last)
    return places


def flipped(places: Places, top: str = "") -> Places:
    """The tree with the subtree at `top` replaced by its mirror image."""
    return {
        top + route[len(top) :].translate(OPPOSITE) if route.startswith(top) else route: value
        for route, value in places.items()
    }


def facing(root: int, left: Places, right: Places) -> tuple[Tree]:
    """An input whose subtrees are `left` and the mirror image of `right`."""
    places = {"": root}
    for side, half in ("L", left), ("R", flipped(right)):
        places.update((side + route, value) for route, value in half.items())
    routes = [""]
    for route in routes:
        if route in places:
            routes += route + "L", route + "R"
    return ([places.get(route) for route in routes],)


def gaps(places: Places) -> list[str]:
    return [route + side for route in places for side in "LR" if route + side not in places]


def deepest(places: Places) -> str:
    return max(places, key=len)


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")
    max_half = (max_nodes - 1) // 2

    def large_half(random: Random, count: int, shape: int) -> Places:
        values = random.ints(count, min_value, max_value)
        return placed(values, (middle, winding(random), max)[shape])

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> tuple[Tree]:
        trees: list[Tree] = [
            [3, 3],
            [3, None, 0],
            [max_value, min_value, min_value],
            [0, min_value, max_value],
            [5, 5, 5, 5, None, 5],
            [0, 0, 0, 0, None, None, 0],
        ]
        return (trees[index],)

    @cases.family("symmetric", 4)
    def symmetric(random: Random, index: int) -> tuple[Tree]:
        half = placed(random.ints(3 << index, -9, 9), random.between)
        return facing(random.between(-9, 9), half, half)

    # The inorder is a palindrome, and so is each level without its gaps.
    @cases.family("only-shapes-differ", 2)
    def only_shapes_differ(random: Random, index: int) -> tuple[Tree]:
        half = placed([index] * (7 << 2 * index), middle)
        leaf = deepest(half)
        return facing(index, {**half, leaf + "L": index}, {**half, leaf + "R": index})

    @cases.family("large-symmetric", 3)
    def large_symmetric(random: Random, index: int) -> tuple[Tree]:
        half = large_half(random, max_half, index)
        return facing(0, half, half)

    # For a cap on the depth, and for positions or hashes that overflow.
    @cases.family("deepest-value-differs", 2)
    def deepest_value_differs(random: Random, index: int) -> tuple[Tree]:
        half = large_half(random, max_half, index)
        return facing(0, {**half, deepest(half): 1}, {**half, deepest(half): -1})

    @cases.family("one-leaf-more", 2)
    def one_leaf_more(random: Random, index: int) -> tuple[Tree]:
        half = large_half(random, max_half, index)
        halves = [half, {**half, deepest(half) + "R": 0}]
        return facing(0, halves[index], halves[1 - index])

    # The one wrong turn is far above the leaves, so the low bits of their positions agree.
    @cases.family("one-wrong-turn", 2)
    def one_wrong_turn(random: Random, index: int) -> tuple[Tree]:
        half = placed([7] * 200, winding(random))
        route, at = deepest(half), (1, 100)[index]
        turned = route[:at] + route[at].translate(OPPOSITE) + route[at + 1 :]
        return facing(7, half, {turned[:depth]: 7 for depth in range(len(half))})

    def small_values(random: Random) -> list[int]:
        low, high = random.pick(((0, 0), (0, 1), (-1, 1), (-9, 9), (min_value, max_value)))
        return random.ints(random.between(1, 9), low, high)

    @cases.sweep
    def mirrored(random: Random) -> tuple[Tree]:
        half = placed(small_values(random), any_shape(random))
        return facing(random.between(-1, 2), half, half)

    # For a pair that is never compared, a value that stands for a gap, and sums of values.
    @cases.sweep
    def one_change(random: Random) -> tuple[Tree]:
        half = placed(small_values(random), any_shape(random))
        one, other = random.pick(list(half)), random.pick(list(half))
        gap = random.pick(gaps(half))
        changes = [
            {**half, one: half[one] + random.pick((-1, 1))},
            {**half, one: -half[one]},
            {**half, one: half[other], other: half[one]},
            {**half, gap: random.pick((0, -1, min_value, max_value, half[gap[:-1]]))},
            flipped(half, one),
        ]
        left, right = random.shuffle([half, random.pick(changes)])
        return facing(random.between(-1, 2), left, right)

    # For comparing traversals: the inorder is a palindrome, whatever the two shapes are.
    @cases.sweep
    def same_inorder(random: Random) -> tuple[Tree]:
        values = small_values(random)
        return facing(values[0], placed(values, random.between), placed(values, any_shape(random)))

    # For values that are joined as text: 1 and 12 read like 11 and 2.
    @cases.sweep
    def digits_run_together(random: Random) -> tuple[Tree]:
        half = placed([1] * random.between(2, 4), random.between)
        one, other = random.shuffle(list(half))[:2]
        last = random.between(1, 2)
        return facing(1, {**half, one: 1, other: 10 + last}, {**half, one: 11, other: last})

    # An even count of nodes cannot be symmetric, so the node that is left over goes at the bottom.
    def nearly_symmetric(random: Random, n: int, shape: int) -> tuple[Tree]:
        half = large_half(random, (n - 1) // 2, shape)
        spare = {} if n % 2 else {(gaps(half) or [""])[-1]: 0}
        return facing(0, {**half, **spare}, half)

    @cases.growth("bushy")
    def bushy(random: Random, n: int) -> tuple[Tree]:
        return nearly_symmetric(random, n, 0)

    @cases.growth("two-chains")
    def two_chains(random: Random, n: int) -> tuple[Tree]:
        return nearly_symmetric(random, n, 1)
