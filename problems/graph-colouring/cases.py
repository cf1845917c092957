from itertools import combinations

from tromino import Cases, Random, bilingual, reject, require

Pairs = list[tuple[int, int]]
Case = tuple[int, list[list[int]], int]

TRAPS: list[Case] = [
    (1, [], 1),
    (2, [[1, 0]], 1),  # one colour allows no edge
    (3, [], 1),
    (4, [[0, 2], [2, 3], [3, 1]], 2),  # a path on which the first colour that fits is wrong
    (4, [[1, 2], [2, 3], [3, 1]], 2),  # node 0 does not reach the triangle
    (4, [[1, 0], [3, 2]], 2),  # each edge names its larger node first
]
# Colourable graphs of 12 nodes, found by a local search for those on which greedy rules fail most.
# Each has its number of colours, and its edges as pairs of hexadecimal digits.
GREEDY_TRAPS = [
    # The first colour that fits works for only 2% to 3% of the orders of the nodes.
    (3, "02 09 0a 13 16 19 23 26 27 38 3b 46 47 48 4a 59 5b 67 78 79 ab"),
    (
        4,
        "02 03 04 06 08 12 13 14 17 19 1a 1b 23 24 28 34 36 3a 45 59 5b 67 69 6b 78 79 7a 89 8a ab",
    ),
    # DSatur fails from every first node if it breaks ties by degree, and mostly if at random.
    (3, "01 05 08 13 16 1a 24 28 29 2b 34 37 3b 56 57 5a 5b 69 7b 89"),
    (
        4,
        "04 05 06 07 08 14 18 19 1a 1b 23 24 25 27 28 2a 35 3a 45 48 56 59 5a 5b "
        "68 6a 78 79 7b 8a 9b",
    ),
    (
        4,
        "02 03 04 07 0b 13 14 15 18 19 23 27 28 34 37 3b 45 47 4a 56 58 59 5a 68 69 6a 6b 79 8a ab",
    ),
    # DSatur fails from every first node, however it breaks ties.
    (4, "02 05 07 09 13 23 24 29 2b 36 46 49 4a 4b 57 59 5a 6b 7a 7b ab"),
    (
        4,
        "02 07 09 0a 13 14 15 19 1a 1b 27 2a 2b 34 3a 46 48 49 56 57 58 59 5b 69 "
        "6a 6b 7b 89 8a 8b 9a",
    ),
]


def simple_graph(n: int, edges: list[list[int]], colours: int) -> None:
    seen = set()
    for u, v in edges:
        if u == v:
            reject(bilingual("an edge joins node {0} to itself", "有一条边的两端都是结点 {0}", u))
        if (u, v) in seen:
            reject(bilingual("two edges join {0} and {1}", "结点 {0} 和 {1} 之间有两条边", u, v))
        seen |= {(u, v), (v, u)}


def check(
    n: int, edges: list[list[int]], colours: int, output: list[int], answer: list[int]
) -> None:
    if not output:
        require(
            not answer,
            bilingual("the result is empty, but a colouring exists", "结果为空，但存在着色方案"),
        )
        return
    require(
        len(output) == n,
        bilingual(
            "the result has length {0}, but it needs one colour for each node, and n is {1}",
            "结果的长度是 {0}，但 {1} 个结点应当各有一种颜色",
            len(output),
            n,
        ),
    )
    for node, colour in enumerate(output):
        if not 0 <= colour < colours:
            reject(
                bilingual(
                    "node {0} has colour {1}, but the colours are 0 to {2}",
                    "结点 {0} 的颜色是 {1}，但颜色的编号只能是 0 到 {2}",
                    node,
                    colour,
                    colours - 1,
                )
            )
    for u, v in edges:
        if output[u] == output[v]:
            reject(
                bilingual(
                    "an edge joins nodes {0} and {1}, but both have colour {2}",
                    "结点 {0} 和 {1} 相邻，但颜色都是 {2}",
                    u,
                    v,
                    output[u],
                )
            )
    if not answer:
        raise AssertionError("the reference missed a valid colouring")


def renamed(random: Random, n: int, pairs: Pairs, colours: int) -> Case:
    names = random.distinct(n, 0, n - 1)
    return n, random.shuffle([random.shuffle([names[u], names[v]]) for u, v in pairs]), colours


def all_pairs(n: int) -> Pairs:
    return list(combinations(range(n), 2))


def colourable(random: Random, n: int, colours: int, size: int) -> Pairs:
    """Up to `size` edges, none of which joins two nodes that are equal modulo `colours`."""
    return random.shuffle([(u, v) for u, v in all_pairs(n) if (v - u) % colours])[:size]


def ring(length: int, hubs: int) -> Pairs:
    """Each hub is joined to all the other nodes, so it needs a colour of its own."""
    rim = [(node, (node + 1) % length) for node in range(length)]
    return rim + [(node, hub) for hub in range(length, length + hubs) for node in range(hub)]


def greedy_trap(random: Random, colours: int, edges: str) -> Case:
    pairs = [(int(u, 16), int(v, 16)) for u, v in edges.split()]
    return renamed(random, 12, pairs, colours)


# handout: begin private
MOST_CALLS = 400


def is_quick(n: int, edges: list[list[int]], colours: int) -> bool:
    """Whether plain backtracking soon ends, both from the first node and from the last."""
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)

    def calls(order: range) -> int:
        pending: list[dict[int, int]] = [{}]
        count = 0
        while pending and len(pending[-1]) < n and count <= MOST_CALLS:
            painted, count = pending.pop(), count + 1
            node = order[len(painted)]
            taken = {painted.get(other) for other in neighbours[node]}
            pending += [{**painted, node: each} for each in range(colours) if each not in taken]
        return count

    return calls(range(n)) <= MOST_CALLS and calls(range(n)[::-1]) <= MOST_CALLS


# handout: end private


def define(cases: Cases) -> None:
    max_n, max_colours = cases.high("n"), cases.high("colours")
    cases.promise(simple_graph)
    cases.checker(check)
    # handout: begin private
    cases.sweep_filter(is_quick)
    # handout: end private

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return TRAPS[index]

    # An odd ring needs three colours and an even one two, and each hub adds one.
    @cases.family("rings", 6)
    def rings(random: Random, index: int) -> Case:
        hubs = index // 2
        length = max_n - hubs - index % 2
        return renamed(random, length + hubs, ring(length, hubs), 2 + hubs)

    # Two colours are enough, but the first colour that fits takes a new one for every two nodes.
    @cases.family("crown", 2)
    def crown(random: Random, index: int) -> Case:
        n, colours = [(6, 2), (max_n, max_colours)][index]
        return n, [[u, v] for u in range(0, n, 2) for v in range(1, n, 2) if v != u + 1], colours

    # The Grötzsch graph has no triangle, and yet it needs four colours.
    @cases.family("no-triangle", 2)
    def no_triangle(random: Random, index: int) -> Case:
        rim = ring(5, 0)
        pairs = rim + [(u + 5, v) for u, v in rim] + [(u, v + 5) for u, v in rim]
        return renamed(random, 11, pairs + [(twin, 10) for twin in range(5, 10)], 3 + index)

    @cases.family("hidden-colouring", 6)
    def hidden_colouring(random: Random, index: int) -> Case:
        colours, size = [(2, 11), (3, 20), (3, 24), (4, 32), (4, 37), (4, 54)][index]
        return renamed(random, max_n, colourable(random, max_n, colours, size), colours)

    @cases.family("greedy-traps", len(GREEDY_TRAPS))
    def greedy_traps(random: Random, index: int) -> Case:
        return greedy_trap(random, *GREEDY_TRAPS[index])

    # With no colouring to find, a search that tests only whole colourings tries them all.
    @cases.family("dense", 2)
    def dense(random: Random, index: int) -> Case:
        pairs = random.shuffle(all_pairs(max_n))[10 * index :]
        return renamed(random, max_n, pairs, max_colours)

    @cases.family("no-edges", 1)
    def no_edges(random: Random, index: int) -> Case:
        return max_n, [], max_colours

    # Enough edges to leave few colourings, but too few to force each choice. Greedy rules fail.
    @cases.sweep
    def few_colourings(random: Random) -> Case:
        n, colours = random.between(7, max_n), random.between(3, max_colours)
        size = (colours - 1) * n + random.between(-4, 2)
        return renamed(random, n, colourable(random, n, colours, size), colours)

    # A greedy search with restarts may be lucky on one numbering, but seldom on all of these.
    @cases.sweep
    def renamed_greedy_traps(random: Random) -> Case:
        return greedy_trap(random, *random.pick(GREEDY_TRAPS))

    # One more edge may or may not spoil the last colouring.
    @cases.sweep
    def one_edge_more(random: Random) -> Case:
        colours = random.between(2, max_colours)
        n = random.between(colours + 1, 9)
        pairs = colourable(random, n, colours, random.between(n - 1, colours * n))
        return renamed(random, n, [*pairs, (0, colours)], colours)

    # Two components, either of which may need one colour too many.
    @cases.sweep
    def two_components(random: Random) -> Case:
        hubs = random.between(0, 1)
        first, second = random.ints(2, 3, 5)
        shift = first + hubs
        pairs = ring(first, hubs) + [(u + shift, v + shift) for u, v in ring(second, hubs)]
        return renamed(random, shift + second + hubs, pairs, hubs + random.between(2, 3))
