from collections.abc import Callable
from functools import partial

from tromino import Cases, Random, tree

Tree = list[int | None]
# A tree as the value at each path from its root, such as "" or "LR".
Nodes = dict[str, int]
Pair = tuple[Nodes, Nodes]

# Sort keys that put paths in preorder, inorder, postorder and level order.
TRAVERSALS: tuple[Callable[[str], str], ...] = (
    lambda path: path,
    lambda path: path + "M",
    lambda path: path + "Z",
    lambda path: path.rjust(200),
)
HASH_BASES = (2, 3, 7, 10, 13, 17, 31, 31, 31, 33, 37, 101, 131, 131, 256, 257, 1000)


def winding(random: Random) -> Callable[[int, int], int]:
    return lambda first, last: random.pick((first, last))


def level_order(nodes: Nodes) -> Tree:
    paths = [""]
    for path in paths:
        if path in nodes:
            paths += path + "L", path + "R"
    return [nodes.get(path) for path in paths]


def gaps(nodes: Nodes) -> list[str]:
    return [path + side for path in nodes for side in "LR" if path + side not in nodes]


def below(nodes: Nodes, top: str) -> Nodes:
    return {path[len(top) :]: value for path, value in nodes.items() if path.startswith(top)}


def grafted(nodes: Nodes, top: str, part: Nodes) -> Nodes:
    """`part` takes the place of whatever is at `top`."""
    kept = {path: value for path, value in nodes.items() if not path.startswith(top)}
    return kept | {top + path: value for path, value in part.items()}


def grown(random: Random, values: list[int]) -> Nodes:
    """Bushy or, one time in four, a winding chain."""
    nodes, places, is_chain = {}, [""], random.between(0, 3) == 0
    for value in values:
        path = places.pop(random.between(0, len(places) - 1))
        nodes[path] = value
        places = ([] if is_chain else places) + [path + "L", path + "R"]
    return nodes


def any_tree(random: Random, fewest: int, most: int) -> Nodes:
    low, high = random.pick(((1, 1), (0, 1), (-2, 2), (1, 9), (1, 9), (-99, 300)))
    return grown(random, random.ints(random.between(fewest, most), low, high))


def reshaped(random: Random, nodes: Nodes) -> Pair:
    """One subtree has its sides swapped, moves to a gap, or gets any other shape."""
    top, kind = random.pick(list(nodes)[1:]), random.between(0, 2)
    if kind == 0:
        other = top[:-1] + ("R" if top[-1] == "L" else "L")
        return nodes, grafted(grafted(nodes, top, below(nodes, other)), other, below(nodes, top))
    if kind == 1:
        rest = grafted(nodes, top, {})
        return nodes, grafted(rest, random.pick(gaps(rest)), below(nodes, top))
    return nodes, grafted(nodes, top[:-1], grown(random, list(below(nodes, top[:-1]).values())))


def same_traversal(random: Random, nodes: Nodes) -> Pair:
    """Another shape, with the same values in one of the four orders."""
    order = random.pick(TRAVERSALS)
    values = [nodes[path] for path in sorted(nodes, key=order)]
    paths = sorted(reshaped(random, nodes)[1], key=order)
    return nodes, {path: values[at] for at, path in enumerate(paths)}


def regrouped(random: Random, nodes: Nodes) -> Pair:
    """The two shapes of five nodes with no only child agree unless a leaf's gaps are recorded."""
    top, order = random.pick(["", random.pick(gaps(nodes))]), random.pick(TRAVERSALS)
    values = random.ints(5, 1, random.pick((1, 9)))

    def forked(side: str) -> Nodes:
        paths = sorted(("", "L", "R", side + "L", side + "R"), key=order)
        return grafted(nodes, top, {path: values[at] for at, path in enumerate(paths)})

    return forked("L"), forked("R")


def resized(random: Random, nodes: Nodes) -> Pair:
    """A subtree is cut off, or a node is put in a gap or above another."""
    top, value = random.pick(list(nodes)[1:]), random.pick(list(nodes.values()))
    kind = random.between(0, 3)
    if kind == 0:
        return nodes, grafted(nodes, top, {})
    if kind == 1:
        return nodes, nodes | {random.pick(gaps(nodes)): value}
    return nodes, grafted(nodes, top, grafted({"": value}, random.pick("LR"), below(nodes, top)))


def gap_as_value(random: Random, nodes: Nodes, ends: tuple[int, int]) -> Pair:
    """A leaf holds a value that may stand for a gap. In the other tree it is elsewhere, or gone."""
    value, place = random.pick((0, 0, -1, -1, 1, *ends)), random.pick(gaps(nodes))
    siblings = [gap for gap in gaps(nodes) if gap[:-1] == place[:-1] and gap != place]
    other = random.pick(siblings or gaps(nodes))
    return nodes | {place: value}, nodes | ({other: value} if random.between(0, 3) else {})


def one_value_changed(random: Random, nodes: Nodes) -> Pair:
    """They differ by 1, a sign, a digit or a high bit, or are -1 and -2, which hash alike."""
    path, value = random.pick([random.pick(list(nodes)), ""]), random.between(1, 9)
    others = (value + 1, -value, 10 + value, 10 * value, value + 256, value + 8192)
    old, new = random.pick([(-1, -2), *((value, other) for other in others)])
    return nodes | {path: old}, nodes | {path: new}


def two_values_changed(random: Random, nodes: Nodes) -> Pair:
    """Neighbours in a traversal keep their joined digits, their sum or their xor."""
    paths, at = sorted(nodes, key=random.pick(TRAVERSALS)), random.between(1, len(nodes) - 1)
    first, second = random.shuffle(paths[at - 1 : at + 1])
    a, b, c = random.distinct(3, 1, 9)
    old, new = random.pick(
        (
            ((a, b), (b, a)),
            ((a, a), (b, b)),
            ((10 * a + b, c), (a, 10 * b + c)),
            ((10 * a + b, c), (a, 10 * b + c)),
            ((a, b), (a + 1, b - 1)),
        )
    )
    return nodes | {first: old[0], second: old[1]}, nodes | {first: new[0], second: new[1]}


def cousins_swapped(random: Random, nodes: Nodes) -> Pair:
    """Any hash that is linear in a node's children weighs the paths LR and RL alike."""
    top, (a, b) = random.pick(list(nodes)), random.distinct(2, 1, 9)
    nodes = {top + "L": a, top + "R": a} | nodes
    return nodes | {top + "LR": a, top + "RL": b}, nodes | {top + "LR": b, top + "RL": a}


def look_alikes(random: Random, nodes: Nodes, ends: tuple[int, int]) -> Pair:
    """Two trees made from `nodes` that a careless comparison takes for the same."""
    changes: tuple[Callable[[Random, Nodes], Pair], ...] = (
        reshaped,
        same_traversal,
        same_traversal,
        regrouped,
        resized,
        resized,
        partial(gap_as_value, ends=ends),
        one_value_changed,
        two_values_changed,
        two_values_changed,
        cousins_swapped,
    )
    first, second = random.shuffle(list(random.pick(changes)(random, nodes)))
    return first, second


def carried(random: Random) -> Pair:
    """One of a parent and its child gains 1, and the other loses the base of a polynomial hash."""
    side, base = random.pick("LLR"), random.pick(HASH_BASES)
    (first, second), (a, b) = random.shuffle(["L", "L" + side]), random.ints(2, 1, 9)
    return {"": a, first: a, second: b + base}, {"": a, first: a + 1, second: b}


def twin_arms(random: Random, length: int) -> Pair:
    """Two arms take the same turns below the root. Their last values have changed places."""
    turns = random.text(length - 1, "LR")
    nodes = {"": 0} | {side + turns[:at]: 0 for side in "LR" for at in range(length)}
    return nodes | {"L" + turns: 1}, nodes | {"R" + turns: 1}


def last_turn_differs(random: Random, length: int) -> Pair:
    turns = random.text(length - 2, "LR")
    nodes = {turns[:at]: 0 for at in range(length - 1)}
    return nodes | {turns + "L": 0}, nodes | {turns + "R": 0}


def thue_morse(length: int, first: int, second: int) -> list[int]:
    return [second if bin(at).count("1") % 2 else first for at in range(length)]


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

    # Polynomial hashes of the two chains agree modulo 2^32, whatever the odd base.
    @cases.family("hashes-collide", 2)
    def hashes_collide(random: Random, index: int) -> tuple[Tree, Tree]:
        p, q = (thue_morse(64, value, -value) for value in (8192, -8192))
        return tree(p, (min, max)[index]), tree(q, (min, max)[index])

    # Numbered as in a heap, the places that differ overflow an int, or round to the same float.
    @cases.family("far-places", 2)
    def far_places(random: Random, index: int) -> tuple[Tree, Tree]:
        p, q = twin_arms(random, 49) if index == 0 else last_turn_differs(random, 100)
        return level_order(p), level_order(q)

    # For a polynomial hash of a traversal, with a usual base and any modulus.
    @cases.sweep
    def same_hash(random: Random) -> tuple[Tree, Tree]:
        p, q = carried(random)
        return level_order(p), level_order(q)

    # For comparing a traversal, a text or a hash that does not fix the tree.
    @cases.sweep
    def nearly_the_same(random: Random) -> tuple[Tree, Tree]:
        p, q = look_alikes(random, any_tree(random, 2, 7), (min_value, max_value))
        return level_order(p), level_order(q)

    # For a result that is dropped or overwritten, and for positions that overflow far down.
    @cases.sweep
    def differs_far_down(random: Random) -> tuple[Tree, Tree]:
        shared = any_tree(random, 1, 8) if random.between(0, 11) else any_tree(random, 66, 90)
        place = random.pick(gaps(shared)[-random.pick((2, 200)) :])
        p, q = look_alikes(random, any_tree(random, 2, 4), (min_value, max_value))
        return level_order(grafted(shared, place, p)), level_order(grafted(shared, place, q))

    # For looking for one tree inside the other, comparing mirror images, or refusing a copy.
    @cases.sweep
    def copy_part_or_mirror(random: Random) -> tuple[Tree, Tree]:
        whole = any_tree(random, 2, 14)
        path = random.pick(list(whole)[1:])
        mirror = {at.translate(str.maketrans("LR", "RL")): value for at, value in whole.items()}
        top = {at: value for at, value in whole.items() if len(at) < len(path)}
        other = random.pick((whole, whole, whole, below(whole, path), mirror, top))
        p, q = random.shuffle([whole, other])
        return level_order(p), level_order(q)

    # Only equal trees must be read to the end.
    @cases.growth("equal")
    def equal_bushy(random: Random, n: int) -> tuple[Tree, Tree]:
        p = tree(random.ints(n, min_value, max_value), random.between)
        return p, p

    # Measuring or copying each node's subtree is quadratic.
    @cases.growth("equal-chains")
    def equal_chains(random: Random, n: int) -> tuple[Tree, Tree]:
        p = tree(random.ints(n, min_value, max_value), winding(random))
        return p, p
