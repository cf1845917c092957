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
