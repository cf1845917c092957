from tromino import Cases, Random, bilingual, require

Edges = list[tuple[int, int]]
Input = tuple[list[list[int]]]


# The shapes below number their nodes from 0. This gives them their names.
def named(names: list[int], edges: Edges) -> Input:
    return ([sorted((names[a], names[b])) for a, b in edges],)


def in_order(edges: Edges) -> Input:
    return named(list(range(1, len(edges) + 1)), edges)


def renamed(random: Random, edges: Edges) -> Input:
    return named(random.distinct(len(edges), 1, len(edges)), edges)


def ring(length: int) -> Edges:
    return [(node, (node + 1) % length) for node in range(length)]


# Each new node hangs from one of the `reach` nodes before it: 1 gives a path, and more give a bush.
def branches(random: Random, start: int, stop: int, reach: int) -> Edges:
    return [(random.between(max(0, b - reach), b - 1), b) for b in range(start, stop)]


def any_graph(random: Random, n: int) -> Edges:
    length = random.between(3, n)
    return ring(length) + branches(random, length, n, random.pick([1, 2, n]))


# Joins equal halves at any of their nodes, which makes the tallest tree for union by size or rank.
# An edge then closes a cycle, and one more follows it, so that the answer is not the last edge.
def in_rounds(random: Random, rounds: int) -> Edges:
    count = 2**rounds
    edges = [
        (start + random.between(0, half - 1), start + half + random.between(0, half - 1))
        for half in (2**power for power in range(rounds))
        for start in range(0, count, 2 * half)
    ]
    while True:
        a, b = sorted(random.distinct(2, 0, count - 1))
        if (a, b) not in edges:
            return [*edges, (a, b), (random.between(0, count - 1), count)]


def define(cases: Cases) -> None:
    max_n = cases.high("len(edges)")

    @cases.promise
    def tree_and_one_edge(edges: list[list[int]]) -> None:
        n = len(edges)
        neighbours: list[set[int]] = [set() for _ in range(n + 1)]
        for a, b in edges:
            require(a < b, bilingual("an edge [a, b] needs a < b", "边 [a, b] 必须满足 a < b"))
            require(
                b <= n, bilingual("a node exceeds the number of edges", "有结点的编号超过了边数")
            )
            require(b not in neighbours[a], bilingual("an edge is repeated", "有重复的边"))
            neighbours[a].add(b)
            neighbours[b].add(a)
        reached, waiting = {1}, [1]
        while waiting:
            new = neighbours[waiting.pop()] - reached
            reached |= new
            waiting += new
        require(len(reached) == n, bilingual("the graph is not connected", "图不连通"))

    @cases.family("triangle", 3)
    def triangle(random: Random, index: int) -> Input:
        return in_order(ring(3)[index:] + ring(3)[:index])

    @cases.family("mixed", 7)
    def mixed(random: Random, index: int) -> Input:
        n = [5, 7, 10, 16, 40, 130, 300][index]
        return renamed(random, random.shuffle(any_graph(random, n)))

    @cases.family("ring", 2)
    def whole_ring(random: Random, index: int) -> Input:
        return renamed(random, random.shuffle(ring([6, 31][index])))

    # Many edges follow the answer, and most have two ends that are not leaves.
    @cases.family("early-cycle", 3)
    def early_cycle(random: Random, index: int) -> Input:
        length, n = [(3, 8), (5, 20), (12, 90)][index]
        tail = branches(random, length, n, 2)
        return renamed(random, random.shuffle(ring(length)) + random.shuffle(tail))

    # A search from node 1 walks a long way before it meets the cycle.
    @cases.family("far-cycle", 2)
    def far_cycle(random: Random, index: int) -> Input:
        n = [9, 60][index]
        edges = random.shuffle(ring(4)) + branches(random, 4, n, 1)
        return named(list(range(n, 0, -1)), edges)

    @cases.family("deep-roots", 3)
    def deep_roots(random: Random, index: int) -> Input:
        return renamed(random, in_rounds(random, 3 + 2 * index))

    # The edges [1, 112] and [11, 12] look the same if their ends are joined with no separator.
    @cases.family("alike-edges", 1)
    def alike_edges(random: Random, index: int) -> Input:
        spokes = [[1, node] for node in range(2, 112) if node != 12]
        return ([[2, 112], *spokes[:50], [1, 112], *spokes[50:], [11, 12]],)

    @cases.family("largest", 5)
    def largest(random: Random, index: int) -> Input:
        if index == 0:
            return in_order(ring(max_n))
        if index == 1:
            # The centre gets far from its root, unless the sizes or path compression prevent it.
            spokes = [(0, node) for node in range(1, max_n)]
            return in_order([*spokes[:-1], (1, max_n - 2), spokes[-1]])
        if index == 2:
            # The third edge is the answer, so a search from the end tries nearly all the edges.
            return renamed(random, ring(3) + branches(random, 3, max_n, max_n))
        if index == 3:
            path = [(node - 1, node) for node in range(max_n - 1, 0, -1)]
            return in_order([*path[:-1], (1, max_n - 1), path[-1]])
        edges = ring(200) + branches(random, 200, max_n, 3)
        return renamed(random, random.shuffle(edges))

    @cases.sweep
    def any_order(random: Random) -> Input:
        edges = any_graph(random, random.between(4, random.pick([7, 12, 24])))
        edges = random.pick([edges, edges[::-1], *(random.shuffle(edges[:]) for _ in range(3))])
        return renamed(random, edges) if random.between(0, 3) else in_order(edges)

    # The answer is not the last edge, which code that finds no cycle often falls back on.
    @cases.sweep
    def late_branch(random: Random) -> Input:
        n = random.between(5, 14)
        edges = random.shuffle(any_graph(random, n))
        return renamed(random, edges + branches(random, n, n + random.between(1, 3), 4))

    # Only the true roots show that the ends of the answer are connected.
    @cases.sweep
    def tall_trees(random: Random) -> Input:
        edges = in_rounds(random, random.pick([2, 3, 3, 4, 4, 5]))
        return renamed(random, edges) if random.between(0, 1) else in_order(edges)

    # A search for each new edge covers all the earlier ones.
    @cases.growth("ring")
    def ordered_ring(random: Random, n: int) -> Input:
        return in_order(ring(n))

    # In union-find with no sizes and no path compression, the centre gets far from its root.
    @cases.growth("star")
    def star(random: Random, n: int) -> Input:
        return renamed(random, [*((0, node) for node in range(1, n)), (1, 2)])

    # Removing each edge in turn, from the last one, fails until the third.
    @cases.growth("early-cycle")
    def third_edge(random: Random, n: int) -> Input:
        return renamed(random, ring(3) + branches(random, 3, n, n))
