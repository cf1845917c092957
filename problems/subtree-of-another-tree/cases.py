from collections.abc import Callable
from functools import cache, partial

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


def hidden(random: Random, part: Nodes) -> Nodes:
    """`part` below up to four more nodes, which hold its own values."""
    values = list(part.values())
    host = grown(random, [random.pick(values) for _ in range(random.between(0, 4))])
    return grafted(host, random.pick(gaps(host) or [""]), part)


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

    # Polynomial hashes of the two chains agree modulo 2^64, whatever the odd base.
    @cases.family("hashes-collide", 2)
    def hashes_collide(random: Random, index: int) -> tuple[Tree, Tree]:
        root, part = (thue_morse(512, value, -value) for value in (8192, -8192))
        return tree(root, (min, max)[index]), tree(part, (min, max)[index])

    # Numbered as in a heap, the places that differ overflow an int, or round to the same float.
    @cases.family("far-places", 2)
    def far_places(random: Random, index: int) -> tuple[Tree, Tree]:
        root, part = twin_arms(random, 70) if index == 0 else last_turn_differs(random, 100)
        return level_order(root), level_order(part)

    # For a polynomial hash of a traversal, with a usual base and any modulus.
    @cases.sweep
    def same_hash(random: Random) -> tuple[Tree, Tree]:
        root, part = carried(random)
        return level_order(root), level_order(part)

    # For comparing a traversal, a text or a hash that does not fix the tree, or skipping a node.
    @cases.sweep
    def decoy_alone(random: Random) -> tuple[Tree, Tree]:
        part, decoy = look_alikes(random, any_tree(random, 2, 7), (min_value, max_value))
        return level_order(hidden(random, decoy)), level_order(part)

    # The same, where the difference lies below a top that matches.
    @cases.sweep
    def decoy_differs_far_down(random: Random) -> tuple[Tree, Tree]:
        top = any_tree(random, 1, 5) if random.between(0, 19) else any_tree(random, 35, 70)
        place = random.pick(gaps(top)[-random.pick((2, 200)) :])
        pair = look_alikes(random, any_tree(random, 2, 4), (min_value, max_value))
        part, decoy = (grafted(top, place, each) for each in pair)
        return level_order(hidden(random, decoy)), level_order(part)

    # For a search that gives up, or goes on from the wrong place, after a false start.
    @cases.sweep
    def decoy_and_match(random: Random) -> tuple[Tree, Tree]:
        part, decoy = look_alikes(random, any_tree(random, 2, 5), (min_value, max_value))
        if random.between(0, 1):
            start = random.pick((part, decoy))
            root = grafted(start, random.pick([*list(start)[1:], *gaps(start)]), part)
        else:
            left, right = random.shuffle([hidden(random, part), decoy])
            root = grafted(grafted({"": part[""]}, "L", left), "R", right)
        return level_order(hidden(random, root)), level_order(part)

    # For matches that are pieced together: each side of the tree is there, but at another node.
    @cases.sweep
    def halves_apart(random: Random) -> tuple[Tree, Tree]:
        part = any_tree(random, 3, 6)
        left, right = (grafted(part, side, any_tree(random, 0, 2)) for side in "LR")
        root = grafted(left, random.pick(gaps(left)), right)
        return level_order(hidden(random, root)), level_order(part)

    # Each comparison fails at its very end.
    @cases.growth("equal-chains")
    def last_node_differs(random: Random, n: int) -> tuple[Tree, Tree]:
        return tree([0] * n, min), tree([0] * (n // 2 - 1) + [1], min)
