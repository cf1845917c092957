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
    max_courses = cases.high("numCourses")
    max_pairs = cases.high("len(prerequisites)")

    sizes = [(4, 5), (7, 9), (12, 30), (100, 4950), (500, 400), (max_courses, max_pairs)]

    @cases.family("no-pairs", 2)
    def no_pairs(random: Random, index: int) -> Case:
        return [1, max_courses][index], []

    @cases.family("acyclic", len(sizes))
    def acyclic(random: Random, index: int) -> Case:
        return filled(random, *sizes[index], set())

    @cases.family("planted-cycle", len(sizes))
    def planted_cycle(random: Random, index: int) -> Case:
        count, size = sizes[index]
        return filled(random, count, size, ring(random, count, 2 + index))

    @cases.family("needs-itself", 3)
    def needs_itself(random: Random, index: int) -> Case:
        count, size = [(1, 1), (8, 6), (max_courses, max_pairs)][index]
        return filled(random, count, size, ring(random, count, 1))

    @cases.family("chain", 4)
    def chain(random: Random, index: int) -> Case:
        last = max_courses - 1
        closing = [set(), {(0, last)}, {(0, 2)}, {(last - 2, last)}][index]
        return renamed(random, max_courses, {(i + 1, i) for i in range(last)} | closing)

    # Each layer of two courses doubles the number of paths.
    @cases.family("layers", 3)
    def layers(random: Random, index: int) -> Case:
        count = max_courses - 4 if index else 120
        pairs = {(a, a // 2 * 2 - back) for a in range(2, count) for back in (1, 2)}
        if index == 2:
            pairs |= {(count, count + 1), (count + 1, count + 2), (count + 2, count)}
        return renamed(random, count + 4, pairs)

    @cases.family("star", 2)
    def star(random: Random, index: int) -> Case:
        pairs = {(0, i) if index else (i, 0) for i in range(1, max_courses)}
        return renamed(random, max_courses, pairs)
