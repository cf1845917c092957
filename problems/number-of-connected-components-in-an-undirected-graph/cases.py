from tromino import Cases, Random, bilingual, require

Edges = set[tuple[int, int]]
Case = tuple[int, list[list[int]]]
# Pairs of these look the same when written with no separator, or as bits of a 32- or 64-bit mask.
ALIKE = [[1, 2, 11, 12, 21, 22], [0, 1, 32, 33, 64, 65]]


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


# The nodes and the edges each come in order, in reverse or shuffled.
def arranged(random: Random, names: list[int], edges: list[tuple[int, int]]) -> Case:
    names = random.pick([names, names[::-1], random.shuffle(names[:]), random.shuffle(names[:])])
    listed = [[names[a], names[b]] for a, b in edges]
    if random.between(0, 2):
        listed = [random.shuffle(edge) for edge in listed]
    return max(names) + 1, random.pick([listed, listed[::-1], random.shuffle(listed[:])])


# Up to `size` edges, each between nodes at most `reach` apart.
def any_edges(random: Random, n: int, size: int, reach: int) -> list[tuple[int, int]]:
    ends = random.ints(size, 1, n - 1)
    return sorted({(random.between(max(0, b - reach), b - 1), b) for b in ends})


# Joins equal halves at any of their nodes, which makes the tallest tree for union by size or rank.
def in_rounds(random: Random, rounds: int) -> list[tuple[int, int]]:
    return [
        (start + random.between(0, half - 1), start + half + random.between(0, half - 1))
        for half in (2**power for power in range(rounds))
        for start in range(0, 2**rounds, 2 * half)
    ]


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

    # A node that enters the queue once for each shortest path to it does so 2^99 times.
    @cases.family("layers", 1)
    def layers(random: Random, index: int) -> Case:
        edges = {(b // 2 * 2 - back, b) for b in range(2, 400) for back in (1, 2)}
        return renamed(random, 403, edges)

    # As deep as union by size can get. The last edges join nodes that are connected already.
    @cases.family("deepest-roots", 2)
    def deepest_roots(random: Random, index: int) -> Case:
        n = 2 ** (max_n.bit_length() - 1)
        halves = [2**power for power in range(n.bit_length() - 1)]
        edges = [[start, start + half] for half in halves for start in range(0, n, 2 * half)]
        edges += [[0, n - 1], [n - 2, 1]]
        return n + 1, [edge[:: 1 if index else -1] for edge in edges]

    # Near the number of edges at which the parts join up.
    @cases.sweep
    def sparse(random: Random) -> Case:
        n = random.between(5, random.pick([9, 14, 30]))
        edges = any_edges(random, n, random.between(n // 2, 3 * n // 2), random.pick([3, n]))
        return arranged(random, list(range(n)), edges)

    # A few long paths, along which a label must travel through many passes over the edges.
    @cases.sweep
    def paths(random: Random) -> Case:
        n = random.between(5, random.pick([10, 16, 30]))
        cuts = random.ints(random.between(0, 2), 2, n - 1)
        return arranged(random, list(range(n)), [(b - 1, b) for b in range(1, n) if b not in cuts])

    # The last edges join nodes that are connected already. Only their true roots tell.
    @cases.sweep
    def deep_roots(random: Random) -> Case:
        rounds = random.pick([2, 3, 3, 3, 4, 4, 4, 5, 6])
        n, edges = 2**rounds, in_rounds(random, rounds)
        edges += [
            edge for edge in any_edges(random, n, random.between(0, 3), n) if edge not in edges
        ]
        return arranged(random, list(range(n + random.between(0, 2))), edges)

    @cases.sweep
    def alike_numbers(random: Random) -> Case:
        names = random.pick(ALIKE)
        edges = any_edges(random, len(names), random.between(2, 7), len(names))
        return arranged(random, names, edges)

    # A label must travel far, and renaming a whole part at each edge is quadratic.
    @cases.growth("chain")
    def shuffled_chain(random: Random, n: int) -> Case:
        return renamed(random, n, {(i, i + 1) for i in range(n - 1)})

    # Whichever root a plain union links, one of the two centres sinks deeper with each edge.
    @cases.growth("two-stars")
    def two_stars(random: Random, n: int) -> Case:
        return n, [[0, i] if i % 2 == 0 else [i, 1] for i in range(2, n)]

    # For a pass over all the nodes or edges for each component.
    @cases.growth("many-components")
    def many_components(random: Random, n: int) -> Case:
        return renamed(random, n, {(i, i + 1) for i in range(0, n - 1, 2)})
