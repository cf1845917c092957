from tromino import Cases, Random, bilingual, require

Edges = set[tuple[int, int]]
Case = tuple[int, list[list[int]]]


def renamed(random: Random, n: int, edges: Edges) -> Case:
    names = random.distinct(n, 0, n - 1)
    listed = [[names[a], names[b]] for a, b in sorted(edges)]
    for edge in listed:
        random.shuffle(edge)
    random.shuffle(listed)
    return n, listed


# A tree on the nodes from `start` up to `stop`, with `extra` edges more.
def connected(random: Random, start: int, stop: int, extra: int = 0) -> Edges:
    edges = {(random.between(start, node - 1), node) for node in range(start + 1, stop)}
    while len(edges) < stop - start - 1 + extra:
        a, b = sorted(random.distinct(2, start, stop - 1))
        edges.add((a, b))
    return edges


# The nodes and the edges each come in order, in reverse or shuffled.
def arranged(random: Random, names: list[int], edges: list[tuple[int, int]]) -> Case:
    names = random.pick([names, names[::-1], random.shuffle(names[:]), random.shuffle(names[:])])
    listed = [[names[a], names[b]] for a, b in edges]
    if random.between(0, 2):
        listed = [random.shuffle(edge) for edge in listed]
    return max(names) + 1, random.pick([listed, listed[::-1], random.shuffle(listed[:])])


# A tree on the nodes from `start` up to `stop`: anything from a path to a bush.
def any_tree(random: Random, start: int, stop: int) -> list[tuple[int, int]]:
    reach = random.pick([1, 2, 3, stop])
    return [(random.between(max(start, b - reach), b - 1), b) for b in range(start + 1, stop)]


# A new edge between two of the first `count` nodes.
def chord(random: Random, count: int, edges: list[tuple[int, int]]) -> tuple[int, int]:
    while True:
        a, b = sorted(random.distinct(2, 0, count - 1))
        if (a, b) not in edges:
            return a, b


# Joins equal halves at any of their nodes, which makes the tallest tree for union by size or rank.
def in_rounds(random: Random, rounds: int) -> list[tuple[int, int]]:
    return [
        (start + random.between(0, half - 1), start + half + random.between(0, half - 1))
        for half in (2**power for power in range(rounds))
        for start in range(0, 2**rounds, 2 * half)
    ]


def define(cases: Cases) -> None:
    max_n = cases.high("n")
    max_edges = cases.high("len(edges)")

    @cases.promise
    def no_repeats(n: int, edges: list[list[int]]) -> None:
        require(
            len(set(map(frozenset, edges))) == len(edges),
            bilingual("an edge is repeated", "有重复的边"),
        )

    @cases.family("no-edges", 3)
    def no_edges(random: Random, index: int) -> Case:
        return [1, 2, max_n][index], []

    @cases.family("tree", 8)
    def tree(random: Random, index: int) -> Case:
        n = [2, 3, 5, 8, 20, 100, max_n - 1, max_n][index]
        return renamed(random, n, connected(random, 0, n))

    @cases.family("chain-or-ring", 2)
    def chain_or_ring(random: Random, index: int) -> Case:
        return renamed(random, max_n, {(i, (i + 1) % max_n) for i in range(max_n - 1 + index)})

    @cases.family("ordered-chain", 2)
    def ordered_chain(random: Random, index: int) -> Case:
        return max_n, [[i + index, i + 1 - index] for i in range(max_n - 1)]

    @cases.family("star", 1)
    def star(random: Random, index: int) -> Case:
        return renamed(random, max_n, {(0, i) for i in range(1, max_n)})

    @cases.family("extra-edges", 3)
    def extra_edges(random: Random, index: int) -> Case:
        n, extra = [(3, 1), (30, 1), (max_n, max_edges - (max_n - 1))][index]
        return renamed(random, n, connected(random, 0, n, extra))

    @cases.family("forest", 3)
    def forest(random: Random, index: int) -> Case:
        n = [6, 40, max_n][index]
        cut = random.between(2, n - 2)
        return renamed(random, n, connected(random, 0, cut) | connected(random, cut, n))

    # These have n - 1 edges, as a tree does.
    @cases.family("cycle-and-gap", 6)
    def cycle_and_gap(random: Random, index: int) -> Case:
        n, cut = [(4, 3), (7, 4), (12, 3), (60, 30), (max_n, max_n - 1), (max_n, 3)][index]
        return renamed(random, n, connected(random, 0, cut, 1) | connected(random, cut, n))

    # A triangle at the far end of a path from node 0, with every node joined or with one left out.
    @cases.family("far-cycle", 2)
    def far_cycle(random: Random, index: int) -> Case:
        last = max_n - 1 - index
        return max_n, [*([i, i + 1] for i in range(last)), [last, last - 2]]

    # Two edges of a tree look the same if their ends are joined with no separator, in any order.
    @cases.family("alike-edges", 1)
    def alike_edges(random: Random, index: int) -> Case:
        alike = [[1, 112], [11, 12], [211, 2], [21, 12]]
        hung = {112, 12, 211, 21}
        return 212, [[0, node] for node in range(1, 212) if node not in hung] + alike

    @cases.sweep
    def small_tree(random: Random) -> Case:
        n = random.between(4, random.pick([8, 14, 30]))
        return arranged(random, list(range(n)), any_tree(random, 0, n))

    # Connected, with one cycle at any depth: a search must pass the news of it back up.
    @cases.sweep
    def one_edge_more(random: Random) -> Case:
        n = random.between(4, 14)
        edges = any_tree(random, 0, n)
        return arranged(random, list(range(n)), [*edges, chord(random, n, edges)])

    # Two parts. Most have a cycle in one of them, and so as many edges as a tree.
    @cases.sweep
    def two_parts(random: Random) -> Case:
        n = random.between(4, 14)
        cut = random.between(3, n - 1)
        edges = any_tree(random, 0, cut) + any_tree(random, cut, n)
        if random.between(0, 4):
            edges.append(chord(random, cut, edges))
        return arranged(random, list(range(n)), edges)

    # The last edge closes a cycle or joins the last node. Only the true roots tell which.
    @cases.sweep
    def deep_roots(random: Random) -> Case:
        rounds = random.pick([2, 3, 3, 3, 4, 4, 4, 5, 6])
        last, edges = 2**rounds, in_rounds(random, rounds)
        edges.append(random.pick([chord(random, last, edges), (random.between(0, last - 1), last)]))
        return arranged(random, list(range(last + 1)), edges)

    # Only a tree passes the count of edges and has no cycle to stop at.
    @cases.growth("chain")
    def shuffled_chain(random: Random, n: int) -> Case:
        return renamed(random, n, {(i - 1, i) for i in range(1, n)})

    # In union-find with no ranks and no path compression, the centre gets far from its root.
    @cases.growth("star")
    def shuffled_star(random: Random, n: int) -> Case:
        return renamed(random, n, {(0, i) for i in range(1, n)})
