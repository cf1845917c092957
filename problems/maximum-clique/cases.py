from itertools import combinations

from tromino import Cases, Random, bilingual, reject, require

Pairs = list[tuple[int, int]]
Case = tuple[int, list[list[int]]]

TRAPS: list[Case] = [
    (1, []),
    (2, [[1, 0]]),  # the edge names its larger node first
    (3, [[0, 1], [1, 2]]),  # a path is not a clique
    (3, [[1, 2]]),  # node 0 is not in the clique
    (5, [[0, 1], [2, 3], [3, 4], [4, 2]]),  # the last nodes beat the first by one
    (7, [[0, 1], [0, 2], [0, 3], [4, 5], [5, 6], [6, 4]]),  # the highest degree is outside it
]


def simple_graph(n: int, edges: list[list[int]]) -> None:
    seen = set()
    for u, v in edges:
        if u == v:
            reject(bilingual("an edge joins node {0} to itself", "有一条边的两端都是结点 {0}", u))
        if (u, v) in seen:
            reject(bilingual("two edges join {0} and {1}", "结点 {0} 和 {1} 之间有两条边", u, v))
        seen |= {(u, v), (v, u)}


def check(n: int, edges: list[list[int]], output: list[int], answer: list[int]) -> None:
    require(
        output,
        bilingual(
            "the result is empty, but even one node alone is a clique",
            "结果为空，但单独一个结点就已经是团",
        ),
    )
    seen = set()
    for node in output:
        if not 0 <= node < n:
            reject(
                bilingual(
                    "the result has node {0}, but the nodes are 0 to {1}",
                    "结果中有结点 {0}，但结点的编号只能是 0 到 {1}",
                    node,
                    n - 1,
                )
            )
        if node in seen:
            reject(bilingual("node {0} is repeated", "结点 {0} 重复出现", node))
        seen.add(node)
    joined = {(u, v) for u, v in edges}
    for u, v in combinations(output, 2):
        if (u, v) not in joined and (v, u) not in joined:
            reject(
                bilingual(
                    "the result is not a clique: no edge joins nodes {0} and {1}",
                    "结果不是团：结点 {0} 和 {1} 之间没有边",
                    u,
                    v,
                )
            )
    if len(output) > len(answer):
        raise AssertionError("a valid clique beats the reference's")
    require(
        len(output) == len(answer),
        bilingual(
            "the result is a clique of size {0}, but the largest has size {1}",
            "结果是大小为 {0} 的团，但最大团的大小是 {1}",
            len(output),
            len(answer),
        ),
    )


def renamed(random: Random, n: int, pairs: Pairs) -> Case:
    names = random.distinct(n, 0, n - 1)
    return n, random.shuffle([random.shuffle([names[u], names[v]]) for u, v in pairs])


def all_pairs(n: int) -> Pairs:
    return list(combinations(range(n), 2))


def scattered(random: Random, n: int, percent: int, planted: int = 0) -> Pairs:
    """Random edges, and all those between the first `planted` nodes."""
    return [(u, v) for u, v in all_pairs(n) if v < planted or random.between(1, 100) <= percent]


def decoyed(size: int, parts: int, each: int) -> tuple[int, Pairs]:
    """A clique beside `parts` groups of decoys, whose degrees are high but whose cliques are small.

    Each node of the clique has a decoy as a neighbour, so a greedy search may stray from any start.
    """
    decoys = parts * each
    pairs = [(size + u, size + v) for u, v in all_pairs(decoys) if (v - u) % parts]
    pairs += all_pairs(size) + [(node, size + node % decoys) for node in range(size)]
    return size + decoys, pairs


def layered(random: Random, layers: int, low: int, high: int) -> Case:
    """Each layer is a triangle beside a complete bipartite graph of `low` + `high` decoys.

    Nodes of different layers are all joined, so the largest clique is all the triangles, and a
    decoy loses one node. In each layer a decoy has the highest degree, the lowest number and the
    highest number. So a greedy search strays unless it starts with a node of every triangle.
    """
    kinds = [("low", low), ("triangle", 3), ("high", high)]
    nodes = [
        (layer, kind) for kind, count in kinds for layer in range(layers) for _ in range(count)
    ]

    def is_joined(u: int, v: int) -> bool:
        (layer, kind), (other_layer, other_kind) = nodes[u], nodes[v]
        return layer != other_layer or {kind, other_kind} in ({"triangle"}, {"low", "high"})

    edges = [random.shuffle([u, v]) for u, v in all_pairs(len(nodes)) if is_joined(u, v)]
    return len(nodes), random.shuffle(edges)


def dead_ends(random: Random, n: int, size: int) -> Pairs:
    """A clique of `size` nodes. Each other node is joined only to all but two of them."""
    pairs = all_pairs(size)
    for decoy in range(size, n):
        pairs += [(node, decoy) for node in random.distinct(size - 2, 0, size - 1)]
    return pairs


def define(cases: Cases) -> None:
    max_n = cases.high("n")
    cases.promise(simple_graph)
    cases.checker(check)

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return TRAPS[index]

    @cases.family("small", 6)
    def small(random: Random, index: int) -> Case:
        n = 8 + 2 * index
        return renamed(random, n, scattered(random, n, 50 + 5 * index))

    @cases.family("decoys", 3)
    def decoys(random: Random, index: int) -> Case:
        return renamed(random, *decoyed(*[(3, 2, 3), (4, 3, 3), (6, 5, 4)][index]))

    # Two layers hide the clique from every node, three from every edge, and four from every
    # triangle. With three decoys on each side, removing the node of least degree fails too.
    @cases.family("layered-decoys", 4)
    def layered_decoys(random: Random, index: int) -> Case:
        return layered(random, *[(2, 3, 3), (3, 3, 1), (3, 3, 3), (4, 1, 3)][index])

    # A search that adds random nodes takes a decoy in all but about one try in 500.
    @cases.family("dead-ends", 3)
    def many_dead_ends(random: Random, index: int) -> Case:
        return renamed(random, max_n, dead_ends(random, max_n, 8 + index))

    @cases.family("sparse", 2)
    def sparse(random: Random, index: int) -> Case:
        return renamed(random, max_n, random.shuffle(all_pairs(max_n))[: max_n * index])

    # Every choice of one node from each group is a largest clique, so a bound meets many ties.
    @cases.family("many-ties", 1)
    def many_ties(random: Random, index: int) -> Case:
        return renamed(random, 18, [(u, v) for u, v in all_pairs(18) if u // 3 != v // 3])

    # The textbook bound prunes little in a denser random graph, and Python would be too slow.
    @cases.family("large", 3)
    def large(random: Random, index: int) -> Case:
        percent, planted = [(50, 0), (65, 0), (45, 9)][index]
        return renamed(random, max_n, scattered(random, max_n, percent, planted))

    # These have hundreds of millions of cliques, which stops a search with no bound. So few edges
    # are missing that any bound prunes nearly all, even one that counts every undecided node.
    @cases.family("nearly-complete", 4)
    def nearly_complete(random: Random, index: int) -> Case:
        missing = [[], [(0, 1)], [(0, 1), (1, 2), (2, 3)], [(0, 1), (2, 3), (4, 5)]][index]
        return renamed(random, max_n, [pair for pair in all_pairs(max_n) if pair not in missing])

    # Many cliques cannot grow, and yet are one node short of the largest.
    @cases.sweep
    def dense(random: Random) -> Case:
        n = random.between(4, random.pick([7, 10, 13]))
        return renamed(random, n, scattered(random, n, random.between(40, 85)))

    @cases.sweep
    def misleading_degrees(random: Random) -> Case:
        size = random.between(3, 4)
        n, pairs = decoyed(size, size - 1, random.between(2, 3))
        return renamed(random, n, random.shuffle(pairs)[random.between(0, 2) :])

    # Two cliques that may overlap, and whose sizes differ by one at most.
    @cases.sweep
    def close_rivals(random: Random) -> Case:
        size = random.between(2, 5)
        start = random.between(1, size)
        n = start + size + random.between(0, 1)
        pairs = [(u, v) for u, v in all_pairs(n) if v < size or u >= start]
        return renamed(random, n + random.between(0, 2), pairs)
