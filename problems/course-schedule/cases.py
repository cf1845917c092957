from tromino import Cases, Random

Pairs = set[tuple[int, int]]
Case = tuple[int, list[list[int]]]


def renamed(random: Random, count: int, pairs: Pairs) -> Case:
    names = random.distinct(count, 0, count - 1)
    listed = [[names[a], names[b]] for a, b in sorted(pairs)]
    random.shuffle(listed)
    return count, listed


# Every added pair needs a lower course, so the additions alone make no cycle.
def filled(random: Random, count: int, size: int, pairs: Pairs) -> Case:
    while len(pairs) < size:
        first, second = sorted(random.distinct(2, 0, count - 1))
        pairs.add((second, first))
    return renamed(random, count, pairs)


def ring(random: Random, count: int, length: int) -> Pairs:
    courses = sorted(random.distinct(length, 0, count - 1))
    return {(courses[i], courses[i - 1]) for i in range(length)}


def define(cases: Cases) -> None:
    sizes = [(4, 5), (7, 9), (12, 30), (100, 4950), (500, 400), (2000, 5000)]

    @cases.family("no-pairs", 2)
    def no_pairs(random: Random, index: int) -> Case:
        return [1, 2000][index], []

    @cases.family("acyclic", len(sizes))
    def acyclic(random: Random, index: int) -> Case:
        return filled(random, *sizes[index], set())

    @cases.family("planted-cycle", len(sizes))
    def planted_cycle(random: Random, index: int) -> Case:
        count, size = sizes[index]
        return filled(random, count, size, ring(random, count, 2 + index))

    @cases.family("needs-itself", 3)
    def needs_itself(random: Random, index: int) -> Case:
        count, size = [(1, 1), (8, 6), (2000, 5000)][index]
        return filled(random, count, size, ring(random, count, 1))

    @cases.family("chain", 4)
    def chain(random: Random, index: int) -> Case:
        closing = [set(), {(0, 1999)}, {(0, 2)}, {(1997, 1999)}][index]
        return renamed(random, 2000, {(i + 1, i) for i in range(1999)} | closing)

    # Each layer of two courses doubles the number of paths.
    @cases.family("layers", 3)
    def layers(random: Random, index: int) -> Case:
        count = [120, 1996, 1996][index]
        pairs = {(a, a // 2 * 2 - back) for a in range(2, count) for back in (1, 2)}
        if index == 2:
            pairs |= {(count, count + 1), (count + 1, count + 2), (count + 2, count)}
        return renamed(random, count + 4, pairs)

    @cases.family("star", 2)
    def star(random: Random, index: int) -> Case:
        return renamed(random, 2000, {(0, i) if index else (i, 0) for i in range(1, 2000)})
