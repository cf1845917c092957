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


# Edges join only nodes that are equal modulo `parts`.
def scattered(random: Random, n: int, size: int, parts: int = 1) -> Case:
    edges: Edges = set()
    while len(edges) < size:
        part = random.between(0, parts - 1)
        a, b = sorted(random.distinct(2, 0, n // parts - 1))
        edges.add((a * parts + part, b * parts + part))
    return renamed(random, n, edges)


def define(cases: Cases) -> None:
    min_n, max_n = cases.low("n"), cases.high("n")
    max_edges = cases.high("len(edges)")

    @cases.promise
    def no_repeats(n: int, edges: list[list[int]]) -> None:
        require(
            len(set(map(frozenset, edges))) == len(edges),
            bilingual("an edge is repeated", "有重复的边"),
        )

    @cases.family("one-edge", 2)
    def one_edge(random: Random, index: int) -> Case:
        return scattered(random, [min_n, max_n][index], 1)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> Case:
        n = 5 + 3 * index
        return scattered(random, n, random.between(n // 2, n))

    @cases.family("large", 4)
    def large(random: Random, index: int) -> Case:
        return scattered(random, max_n, [700, 1500, max_n - 1, max_edges][index])

    @cases.family("clusters", 3)
    def clusters(random: Random, index: int) -> Case:
        n, size, parts = [(12, 15, 3), (max_n, max_edges, 2), (max_n, max_edges, 200)][index]
        return scattered(random, n, size, parts)

    # In order, a chain makes the tallest tree of parent links, whichever end is linked.
    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> Case:
        if index == 2:
            return renamed(random, max_n, {(i, i + 1) for i in range(max_n - 1)})
        return max_n, [[i + index, i + 1 - index] for i in range(max_n - 1)]

    @cases.family("star", 1)
    def star(random: Random, index: int) -> Case:
        size = random.between(max_n - 100, max_n - 1)
        return renamed(random, max_n, {(0, i) for i in range(1, size)})

    @cases.family("complete", 1)
    def complete(random: Random, index: int) -> Case:
        edges = {(a, b) for b in range(100) for a in range(b)}
        return renamed(random, random.between(101, 200), edges)
