from tromino import Cases, Random

Pairs = set[tuple[int, int]]
Case = tuple[int, list[list[int]]]
# Pairs of these look the same when written with no separator, or as bits of a 32- or 64-bit mask.
ALIKE = [[1, 2, 11, 12, 21, 22], [0, 1, 32, 33, 64, 65]]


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


# The courses and the pairs each come in order, in reverse or shuffled.
def arranged(random: Random, names: list[int], pairs: Pairs) -> Case:
    names = random.pick([names, names[::-1], random.shuffle(names[:]), random.shuffle(names[:])])
    listed = [[names[a], names[b]] for a, b in sorted(pairs)]
    return max(names) + 1, random.pick([listed, listed[::-1], random.shuffle(listed[:])])


# Each pair needs a course at most `reach` lower.
def downward(random: Random, count: int, size: int, reach: int) -> Pairs:
    courses = random.ints(size, 1, count - 1)
    return {(course, random.between(max(0, course - reach), course - 1)) for course in courses}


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

    # A pass over the courses in order, or else in reverse, frees only one, and pairs that were met
    # long ago come first in the list.
    @cases.family("ordered-chain", 2)
    def ordered_chain(random: Random, index: int) -> Case:
        names = list(range(max_courses))[:: 1 if index else -1]
        met = [(course, first) for first in (0, 1) for course in range(3, max_courses)]
        links = [(course + 1, course) for course in range(max_courses - 1)]
        pairs = met[: max_pairs - len(links)] + links
        return max_courses, [[names[a], names[b]] for a, b in pairs]

    # Routes that part and meet again look like a cycle to a careless search.
    @cases.sweep
    def no_cycle(random: Random) -> Case:
        count = random.between(4, 12)
        pairs = downward(random, count, random.between(count - 2, 2 * count), random.between(2, 9))
        return arranged(random, list(range(count)), pairs)

    # One cycle, with routes into it, out of it and beside it.
    @cases.sweep
    def hidden_cycle(random: Random) -> Case:
        count = random.between(4, 12)
        pairs = downward(random, count, random.between(1, count + 2), random.between(2, 9))
        pairs |= ring(random, count, random.between(2, count - 1))
        return arranged(random, list(range(count)), pairs)

    # One pair points upwards, which may or may not close a long cycle.
    @cases.sweep
    def one_pair_upwards(random: Random) -> Case:
        count = random.between(5, random.pick([10, 16, 30]))
        pairs = downward(random, count, 2 * count, random.between(1, 3))
        first, second = sorted(random.distinct(2, 0, count - 1))
        return arranged(random, list(range(count)), pairs - {(second, first)} | {(first, second)})

    @cases.sweep
    def alike_numbers(random: Random) -> Case:
        names = random.pick(ALIKE)
        pairs = downward(random, len(names), random.between(3, 10), len(names))
        if random.between(0, 1):
            pairs |= ring(random, len(names), random.between(2, 4))
        return arranged(random, names, pairs)

    # No cycle ends the search early. The paths are long, and each layer doubles their number.
    @cases.growth("layers")
    def layers_of_two(random: Random, n: int) -> Case:
        return renamed(random, n, {(a, a // 2 * 2 - back) for a in range(2, n) for back in (1, 2)})
