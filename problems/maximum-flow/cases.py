from itertools import pairwise, product

from tromino import Cases, Random, bilingual, reject, require

# In the networks that are built here, the source is node 0 and the sink is node 1.
Edges = list[list[int]]
Case = tuple[int, Edges, int, int]

TRAPS: list[Case] = [
    (2, [], 0, 1),  # the smallest input
    (2, [[0, 1, 4]], 1, 0),  # the only edge leads from the sink to the source
    (2, [[0, 1, 2], [0, 1, 3]], 0, 1),  # a repeated edge
    (2, [[0, 1, 2], [1, 0, 3]], 0, 1),  # opposite edges
    (4, [[0, 1, 5], [1, 2, 1], [2, 3, 5]], 0, 3),  # the narrowest edge is in the middle
    (4, [[0, 1, 3], [0, 2, 3], [2, 3, 1]], 0, 3),  # a dead end
    (4, [[0, 1, 1], [1, 2, 1], [2, 3, 1], [0, 2, 1], [1, 3, 1]], 0, 3),  # a long path blocks two
    (4, [[3, 1, 2], [1, 2, 5], [2, 1, 5], [2, 3, 5], [2, 0, 1]], 3, 0),  # cycles
]


def totals(n: int, edges: Edges, flow: list[int]) -> tuple[list[int], list[int]]:
    """The amounts that enter each node, and those that leave it."""
    entering, leaving = [0] * n, [0] * n
    for index, (u, v, _) in enumerate(edges):
        leaving[u] += flow[index]
        entering[v] += flow[index]
    return entering, leaving


def check_capacities(edges: Edges, flow: list[int]) -> None:
    for index, (u, v, capacity) in enumerate(edges):
        amount = flow[index]
        if not 0 <= amount <= capacity:
            rule = (
                bilingual("but an amount cannot be negative", "但流量不能是负数")
                if amount < 0
                else bilingual("but its capacity is {0}", "超过了它的容量 {0}", capacity)
            )
            reject(
                bilingual(
                    "edge {0}, from {1} to {2}, carries {3}, {4}",
                    "边 {0}（从 {1} 到 {2}）的流量是 {3}，{4}",
                    index,
                    u,
                    v,
                    amount,
                    rule,
                )
            )


def check(n: int, edges: Edges, source: int, sink: int, flow: list[int], answer: list[int]) -> None:
    require(
        len(flow) == len(edges),
        bilingual(
            "expected one amount for each edge, which makes {0}, got {1}",
            "每条边应有一个流量，共 {0} 个，实际有 {1} 个",
            len(edges),
            len(flow),
        ),
    )
    check_capacities(edges, flow)
    entering, leaving = totals(n, edges, flow)
    for node in range(n):
        if entering[node] != leaving[node] and node not in (source, sink):
            reject(
                bilingual(
                    "node {0} is not balanced: {1} enters it, but {2} leaves",
                    "结点 {0} 的流量不守恒：流入 {1}，流出 {2}",
                    node,
                    entering[node],
                    leaving[node],
                )
            )
    value = leaving[source] - entering[source]
    entering, leaving = totals(n, edges, answer)
    greatest = leaving[source] - entering[source]
    require(
        value >= greatest,
        bilingual(
            "this is a flow, but its value is {0}, and the greatest is {1}",
            "这是可行流，但它的流值是 {0}，而最大流值是 {1}",
            value,
            greatest,
        ),
    )


def size_of(edges: Edges) -> int:
    return 1 + max(max(u, v) for u, v, _ in edges)


def shuffled(random: Random, edges: Edges, n: int = 0) -> Case:
    n = n or size_of(edges)
    names = random.distinct(n, 0, n - 1)
    renamed = [[names[u], names[v], capacity] for u, v, capacity in edges]
    return n, random.shuffle(renamed), names[0], names[1]


def any_edges(random: Random, n: int, size: int, widest: int) -> Edges:
    return [[*random.distinct(2, 0, n - 1), random.between(1, widest)] for _ in range(size)]


def layered(random: Random, layers: int, width: int, degree: int, widest: int) -> Edges:
    """Each node has `degree` edges to the next layer. Two layers of unit edges are a matching."""
    nodes = [range(2 + width * layer, 2 + width * (layer + 1)) for layer in range(layers)]
    pairs = [(0, node) for node in nodes[0]] + [(node, 1) for node in nodes[-1]]
    for before, after in pairwise(nodes):
        pairs += [(u, v) for u in before for v in random.distinct(degree, after[0], after[-1])]
    return [[u, v, random.between((widest + 1) // 2, widest)] for u, v in pairs]


def back_and_forth(width: int, rounds: int, unit: int = 1) -> Edges:
    """Even shortest paths must fill the edges between two groups, empty them, and so on.

    A chain leaves the source, and another enters the sink. Each round uses nodes that lie two
    steps further along both, and crosses between the groups in the other direction.
    """
    groups = range(2, 2 + width), range(2 + width, 2 + 2 * width)
    first, last = 2 + 2 * width, 2 + 2 * width + 4 * (rounds - 1)
    from_source, to_sink = [0, *range(first, last, 2)], [1, *range(first + 1, last, 2)]
    everything = rounds * width * width * unit
    edges = [[u, v, unit] for u, v in product(*groups)]
    edges += [[u, v, everything] for u, v in pairwise(from_source)]
    edges += [[v, u, everything] for u, v in pairwise(to_sink)]
    for turn in range(rounds):
        edges += [[from_source[2 * turn], node, width * unit] for node in groups[turn % 2]]
        edges += [[node, to_sink[2 * turn], width * unit] for node in groups[1 - turn % 2]]
    return edges


def nested(levels: int, widest: int) -> Case:
    """A search that tries inner edges first crosses the central edge, of capacity 1, on each path.

    Each level is a pair of nodes round the pair before, and doubles the number of paths.
    """
    edges = [[0, 1, 1]]
    for level in range(levels):
        whole, rest = divmod(2**level, widest)
        inner, source, sink = (2 * level, 2 * level + 1), 2 * level + 2, 2 * level + 3
        for node, capacity in product(inner, [widest] * whole + [rest]):
            edges += [[source, node, capacity], [node, sink, capacity]]
    return 2 * levels + 2, edges, 2 * levels, 2 * levels + 1


def define(cases: Cases) -> None:
    max_n, max_edges = cases.high("n"), cases.high("len(edges)")
    max_capacity = cases.high("edges[i][2]")

    cases.checker(check)

    @cases.promise
    def no_loops(n: int, edges: Edges, source: int, sink: int) -> None:
        require(source != sink, bilingual("the source is the sink", "源点和汇点相同"))
        for index, (u, v, _) in enumerate(edges):
            if u == v:
                reject(
                    bilingual(
                        "edge {0} joins node {1} to itself",
                        "边 {0} 从结点 {1} 指向它自己",
                        index,
                        u,
                    )
                )

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return TRAPS[index]

    @cases.family("small", 4)
    def small(random: Random, index: int) -> Case:
        n = 5 + index
        return shuffled(random, any_edges(random, n, 4 * n, [9, max_capacity][index % 2]), n)

    @cases.family("back-and-forth", 4)
    def undoing(random: Random, index: int) -> Case:
        width, rounds, unit = [(1, 2, 1), (1, 3, 5), (2, 2, 1), (8, 16, 900)][index]
        return shuffled(random, back_and_forth(width, rounds, unit))

    @cases.family("matching", 2)
    def matching(random: Random, index: int) -> Case:
        return shuffled(random, layered(random, 2, [4, max_n // 2 - 1][index], 2 + index, 1))

    @cases.family("layers", 2)
    def layers(random: Random, index: int) -> Case:
        shape = [(3, 3, 2, 9), (14, 7, 7, max_capacity)][index]
        return shuffled(random, layered(random, *shape))

    @cases.family("one-path", 1)
    def one_path(random: Random, index: int) -> Case:
        pairs = pairwise([0, *range(2, max_n), 1])
        return shuffled(random, [[u, v, random.between(1, max_capacity)] for u, v in pairs])

    @cases.family("large", 1)
    def large(random: Random, index: int) -> Case:
        return shuffled(random, any_edges(random, max_n, max_edges, max_capacity), max_n)

    @cases.family("greatest-value", 1)
    def greatest_value(random: Random, index: int) -> Case:
        return 2, [[1, 0, max_capacity]] * max_edges, 1, 0

    # The second is for a search that starts with the last edge, or with the highest node.
    @cases.family("nested", 2)
    def many_paths(random: Random, index: int) -> Case:
        n, edges, source, sink = nested(27, max_capacity)
        if index == 0:
            return n, edges, source, sink
        mirrored = [[n - 1 - u, n - 1 - v, capacity] for u, v, capacity in reversed(edges)]
        return n, mirrored, n - 1 - source, n - 1 - sink

    # Few nodes give repeated and opposite edges, edges into the source, and edges out of the sink.
    @cases.sweep
    def crowded(random: Random) -> Case:
        n, widest = random.between(2, 7), random.pick([1, 3, 12, max_capacity])
        return shuffled(random, any_edges(random, n, random.between(n, 4 * n), widest), n)

    # Paths of equal length compete for edges, so the first choices are often wrong.
    @cases.sweep
    def competing(random: Random) -> Case:
        layers, width = random.pick([(2, 3), (2, 4), (3, 2), (3, 3)])
        edges = layered(random, layers, width, 2, random.pick([1, 1, 4, 20]))
        return shuffled(random, edges + any_edges(random, size_of(edges), random.between(0, 2), 2))

    # A short path must be taken back, wholly or in part, and perhaps along an opposite edge.
    @cases.sweep
    def taken_back(random: Random) -> Case:
        edges = back_and_forth(1, 2, random.pick([1, 3, 10]))
        for edge in edges:
            edge[2] += random.between(0, 2)
        for u, v, capacity in random.shuffle(edges)[: random.between(0, 4)]:
            edges.append([*random.shuffle([u, v]), random.between(1, capacity)])
        return shuffled(random, edges)

    @cases.growth("random")
    def any_network(random: Random, n: int) -> Case:
        return shuffled(random, any_edges(random, n, 10 * n, max_capacity), n)

    @cases.growth("two-layers")
    def two_layers(random: Random, n: int) -> Case:
        width = n // 2 - 1
        return shuffled(random, layered(random, 2, width, min(width, 4), max_capacity), n)
