from itertools import accumulate, pairwise

from tromino import Cases, Random, bilingual, require

# The delay of each edge, by its start and its end. The message starts at node 0.
Edges = dict[tuple[int, int], int]
Case = tuple[list[list[int]], int, int]

TRAPS: list[Case] = [
    ([[2, 1, 5]], 2, 1),  # the only edge points at k
    ([[1, 2, 0], [2, 1, 0]], 2, 2),  # a cycle that takes no time
    ([[1, 2, 3], [2, 1, 8]], 2, 2),  # the two directions differ
    ([[1, 2, 4]], 3, 1),  # the last node is in no edge
    ([[2, 3, 4]], 3, 2),  # nor is the first
    ([[1, 2, 9], [1, 3, 1], [3, 2, 1]], 3, 1),  # more edges take less time
    ([[1, 2, 1], [3, 4, 1], [4, 3, 1]], 4, 1),  # a cycle out of reach
    ([[1, 2, 4], [2, 3, 4], [1, 3, 5]], 3, 1),  # the lightest edges are not the fastest routes
]


def renamed(random: Random, n: int, edges: Edges) -> Case:
    names = random.distinct(n, 1, n)
    times = [[names[a], names[b], delay] for (a, b), delay in edges.items()]
    return random.shuffle(times), n, names[0]


def reachable(random: Random, n: int, size: int, low: int, high: int) -> Edges:
    pairs = dict.fromkeys((random.between(0, node - 1), node) for node in range(1, n))
    others = [(a, b) for a in range(n) for b in range(n) if a != b and (a, b) not in pairs]
    extra = random.shuffle(others)[: size - len(pairs)]
    return {pair: random.between(low, high) for pair in [*pairs, *extra]}


def define(cases: Cases) -> None:
    min_n, max_n = cases.low("n"), cases.high("n")
    max_edges = cases.high("len(times)")
    min_delay, max_delay = cases.low("times[i][2]"), cases.high("times[i][2]")

    @cases.promise
    def simple_graph(times: list[list[int]], n: int, k: int) -> None:
        seen = set()
        for u, v, _ in times:
            require(
                u != v,
                bilingual("an edge joins node {0} to itself", "有一条边从结点 {0} 指向它自己", u),
            )
            require(
                (u, v) not in seen,
                bilingual("the edge from {0} to {1} is repeated", "从 {0} 到 {1} 的边重复了", u, v),
            )
            seen.add((u, v))

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return TRAPS[index]

    @cases.family("one-edge", 3)
    def one_edge(random: Random, index: int) -> Case:
        n, delay = [(min_n, min_delay), (min_n, max_delay), (max_n, 1)][index]
        return [[n, 1, delay]], n, n

    @cases.family("small", 6)
    def small(random: Random, index: int) -> Case:
        n = 4 + 2 * index
        return renamed(random, n, reachable(random, n, 2 * n + index, 1, 20))

    @cases.family("large", 3)
    def large(random: Random, index: int) -> Case:
        size = [max_n - 1, 5 * max_n, max_edges][index]
        return renamed(random, max_n, reachable(random, max_n, size, 1, max_delay))

    @cases.family("many-zeros", 2)
    def many_zeros(random: Random, index: int) -> Case:
        n, size = [(8, 14), (max_n, max_edges)][index]
        return renamed(random, n, reachable(random, n, size, min_delay, min_delay + 1))

    # Edges leave the last node, but none enters it.
    @cases.family("one-out-of-reach", 2)
    def one_out_of_reach(random: Random, index: int) -> Case:
        n, size = [(6, 10), (max_n, max_edges - 2)][index]
        edges = reachable(random, n - 1, size, min_delay, max_delay)
        return renamed(random, n, edges | {(n - 1, 0): 1, (n - 1, 1): 1})

    # The largest answer. Listed from its far end, it needs every round of Bellman-Ford.
    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> Case:
        n = [max_n, max_n, 3][index]
        nodes = range(n, 0, -1) if index else range(1, n + 1)
        return [[a, b, max_delay] for a, b in pairwise(nodes)][::-1], n, nodes[0]

    # The fastest route visits every node, and each shortcut loses more the more it skips.
    @cases.family("slow-shortcuts", 2)
    def slow_shortcuts(random: Random, index: int) -> Case:
        n = [7, max_n][index]
        edges = {(a, b): min(max_delay, 2 * (b - a) - 1) for b in range(n) for a in range(b)}
        return renamed(random, n, edges)

    # The fastest route visits every node, so one wrong time shows in the answer. Up to `extra` more
    # edges lead back, or lead forward and lose a little or a lot.
    def one_route(random: Random, n: int, extra: int, longest: int) -> Edges:
        steps = random.ints(n - 1, min_delay, longest)
        arrival, most_lost = [0, *accumulate(steps)], random.pick([2, 10, max_delay // 2])
        edges = {(node, node + 1): step for node, step in enumerate(steps)}
        for _ in range(extra):
            a, b = random.distinct(2, 0, n - 1)
            if random.between(0, 2):
                a, b = min(a, b), max(a, b)
            delay = max(0, arrival[b] - arrival[a]) + random.between(1, most_lost)
            if delay <= max_delay:
                edges.setdefault((a, b), delay)
        return edges

    @cases.family("one-route", 3)
    def long_route(random: Random, index: int) -> Case:
        extra, longest = [(300, 2), (1500, 3), (1500, 20)][index]
        return renamed(random, max_n, one_route(random, max_n, extra, longest))

    # All the 3^32 routes to a last node tie, so a node must not send again at an equal time.
    @cases.family("layers", 1)
    def layers(random: Random, index: int) -> Case:
        pairs = [(a, b) for b in range(max_n) for a in range(b) if (b + 2) // 3 == (a + 2) // 3 + 1]
        return renamed(random, max_n, dict.fromkeys(pairs, max_delay))

    # Times improve again and again, so the order in which nodes leave the queue matters.
    @cases.sweep
    def late_improvements(random: Random) -> Case:
        n = random.between(4, random.pick([7, 10, 16]))
        edges = one_route(random, n, random.between(n, 4 * n), random.pick([1, 3, 9, 20]))
        return renamed(random, n, edges)

    # A slow last edge leaves any one node, so that its time decides the answer.
    @cases.sweep
    def any_node_decides(random: Random) -> Case:
        n = random.between(3, 9)
        edges = reachable(random, n, random.between(n, 3 * n), min_delay, random.pick([2, 9, 60]))
        return renamed(random, n + 1, edges | {(random.between(0, n - 1), n): max_delay})

    # Arrivals outnumber the nodes, though one node, or two that send to each other, get nothing.
    @cases.sweep
    def out_of_reach(random: Random) -> Case:
        n, lost = random.between(3, 7), random.between(1, 2)
        edges = one_route(random, n, random.between(0, 3 * n), 9)
        others = [(n, random.between(0, n - 1)), *([(n, n + 1), (n + 1, n)] * (lost - 1))]
        edges |= {pair: random.between(min_delay, 9) for pair in others if random.between(0, 3)}
        return renamed(random, n + lost, edges)

    # Delays at the ends of their range: 0 for "not reached", or too small an infinity, goes wrong.
    @cases.sweep
    def extreme_delays(random: Random) -> Case:
        n = random.between(3, 10)
        delays = random.pick([[max_delay], [min_delay, max_delay], [min_delay, min_delay, 1]])
        pairs = one_route(random, n, random.between(0, n), 1)
        return renamed(random, n, {pair: random.pick(delays) for pair in pairs})

    # The fastest route visits every node, and each node on it improves all the later ones. So
    # Bellman-Ford needs many rounds, even with a queue or an early stop.
    @cases.growth("slow-shortcuts")
    def every_shortcut(random: Random, n: int) -> Case:
        return renamed(random, n, {(a, b): b - a - 1 for b in range(n) for a in range(b)})
