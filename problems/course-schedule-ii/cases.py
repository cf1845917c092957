from graphlib import CycleError, TopologicalSorter
from itertools import combinations, permutations

from tromino import Cases, Random, bilingual, reject, require

Pairs = set[tuple[int, int]]
Case = tuple[int, list[list[int]]]
CORNERS: list[Case] = [
    (1, []),
    (2, [[0, 1]]),
    (2, [[0, 1], [1, 0]]),
    (3, [[1, 2], [2, 1]]),  # course 0 is free, but does not lead to the cycle
    (3, [[2, 0], [1, 0], [2, 1]]),  # course 2 is found first, but must wait
    (4, [[2, 1], [2, 3], [0, 2]]),  # the course with the most prerequisites is not the last
    (4, [list(pair) for pair in permutations(range(4), 2)]),
]
# Pairs of these look the same when written with no separator, or as bits of a 32- or 64-bit mask.
ALIKE = [[1, 2, 11, 12, 21, 22], [0, 1, 32, 33, 64, 65]]


def renamed(random: Random, count: int, pairs: Pairs) -> Case:
    names = random.distinct(count, 0, count - 1)
    return count, random.shuffle([[names[a], names[b]] for a, b in sorted(pairs)])


def arranged(random: Random, names: list[int], pairs: Pairs) -> Case:
    """The courses and the pairs each come in order, in reverse or shuffled."""
    names = random.pick([names, names[::-1], random.shuffle(names[:]), random.shuffle(names[:])])
    listed = [[names[a], names[b]] for a, b in sorted(pairs)]
    return max(names) + 1, random.pick([listed, listed[::-1], random.shuffle(listed[:])])


def downward(random: Random, count: int, size: int, reach: int) -> Pairs:
    """Each pair needs a course at most `reach` lower, so there is no cycle."""
    courses = random.ints(size, 1, count - 1)
    return {(course, random.between(max(0, course - reach), course - 1)) for course in courses}


def ring(random: Random, count: int, length: int) -> Pairs:
    courses = sorted(random.distinct(length, 0, count - 1))
    return {(courses[i], courses[i - 1]) for i in range(length)}


def chain(count: int) -> Pairs:
    return {(course, course - 1) for course in range(1, count)}


def layers(count: int) -> Pairs:
    """Each layer of two courses doubles the number of paths."""
    return {(a, a // 2 * 2 - back) for a in range(2, count) for back in (1, 2)}


def some_cycle(count: int, prerequisites: list[list[int]]) -> str:
    """Spells a cycle, with each course before the one that needs it."""
    sorter = TopologicalSorter[int]({course: [] for course in range(count)})
    for course, earlier in prerequisites:
        sorter.add(course, earlier)
    try:
        sorter.prepare()
    except CycleError as error:
        cycle = list(map(str, error.args[1]))
        return " → ".join(cycle if len(cycle) <= 8 else [*cycle[:4], "…", *cycle[-2:]])
    raise ValueError("the answer is empty, but there is no cycle")


def define(cases: Cases) -> None:
    most = cases.high("numCourses")
    sizes = [(7, 10), (15, 40), (60, 45), (150, 300)]

    @cases.family("corners", len(CORNERS))
    def corners(random: Random, index: int) -> Case:
        return CORNERS[index]

    @cases.family("no-pairs", 1)
    def no_pairs(random: Random, index: int) -> Case:
        return most, []

    @cases.family("acyclic", len(sizes))
    def acyclic(random: Random, index: int) -> Case:
        count, size = sizes[index]
        return renamed(random, count, downward(random, count, size, count))

    @cases.family("planted-cycle", len(sizes))
    def planted_cycle(random: Random, index: int) -> Case:
        count, size = sizes[index]
        pairs = downward(random, count, size, count) | ring(random, count, 3 + index)
        return renamed(random, count, pairs)

    # The deepest search. There is one order, or else one cycle that holds every course.
    @cases.family("chain", 2)
    def long_chain(random: Random, index: int) -> Case:
        return renamed(random, most, chain(most) | ({(0, most - 1)} if index else set()))

    @cases.family("layers", 1)
    def many_paths(random: Random, index: int) -> Case:
        return renamed(random, 120, layers(120))

    # One course needs, or is needed by, more others than a byte can count.
    @cases.family("star", 2)
    def star(random: Random, index: int) -> Case:
        return renamed(random, 300, {(0, i) if index else (i, 0) for i in range(1, 300)})

    # Every two courses have a rule.
    @cases.family("dense", 1)
    def dense(random: Random, index: int) -> Case:
        return renamed(random, 150, {(b, a) for a, b in combinations(range(150), 2)})

    # Only one course is ready at a time, and there are many pairs to read again for each. In the
    # second case, the last three courses form a cycle.
    @cases.family("largest", 2)
    def largest(random: Random, index: int) -> Case:
        pairs = chain(most) | downward(random, most, 10 * most, most)
        return renamed(random, most, pairs | ({(most - 3, most - 1)} if index else set()))

    # Routes of different lengths part and meet again.
    @cases.sweep
    def no_cycle(random: Random) -> Case:
        count = random.between(4, 12)
        pairs = downward(random, count, random.between(2, 2 * count), random.between(2, 9))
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
        return arranged(random, names, pairs)

    @cases.checker
    def valid_order(
        count: int, prerequisites: list[list[int]], order: list[int], answer: list[int]
    ) -> None:
        if not answer:
            if order:
                reject(
                    bilingual(
                        "no course of the cycle {0} can come first, so the result must be empty",
                        "环 {0} 上的课程哪一门都不能先修，所以结果应为空",
                        some_cycle(count, prerequisites),
                    )
                )
            return
        require(
            order,
            bilingual(
                "the result is empty, but all the courses can be taken",
                "结果为空，但所有课程都能修完",
            ),
        )
        place: dict[int, int] = {}
        for at, course in enumerate(order):
            if not 0 <= course < count:
                reject(bilingual("there is no course {0}", "没有课程 {0}", course))
            if course in place:
                reject(bilingual("course {0} is repeated", "课程 {0} 重复出现", course))
            place[course] = at
        for course in range(count):
            if course not in place:
                reject(bilingual("course {0} is missing", "缺少课程 {0}", course))
        for course, earlier in prerequisites:
            if place[course] < place[earlier]:
                reject(
                    bilingual(
                        "course {0} comes before course {1}, but the pair [{0},{1}] says that "
                        "{1} must come first",
                        "课程 {0} 排在了课程 {1} 之前，但数对 [{0},{1}] 要求先修 {1}",
                        course,
                        earlier,
                    )
                )

    # No cycle ends the search early, the paths are long, and their number is huge.
    @cases.growth("layers")
    def layers_of_two(random: Random, n: int) -> Case:
        return renamed(random, n, layers(n))
