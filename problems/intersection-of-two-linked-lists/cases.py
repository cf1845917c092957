from tromino import Cases, Random

Input = tuple[list[int], list[int], int]

# How many nodes only the first list has, only the second has, and both have.
TINY = [(1, 1, 0), (1, 2, 0), (2, 1, 0), (0, 0, 1), (0, 0, 3), (0, 1, 1), (1, 0, 1), (2, 2, 1)]
MIXED = [(4, 4, 0), (3, 6, 0), (3, 3, 3), (2, 7, 4), (7, 2, 4)]


def joined(values: list[int], only_a: int, only_b: int, shared: int) -> Input:
    tail = values[only_a + only_b :]
    return values[:only_a] + tail, values[only_a : only_a + only_b] + tail, shared


def define(cases: Cases) -> None:
    longest = cases.high("len(headA)")
    least, most = cases.low("headA.val"), cases.high("headA.val")
    long = [(longest - 1, longest - 2, 1), (longest - 1, longest, 0), (1, longest - 9, 9)]

    @cases.family("tiny", len(TINY))
    def tiny(random: Random, index: int) -> Input:
        return joined(random.distinct(sum(TINY[index]), least, 9), *TINY[index])

    @cases.family("all-equal", len(MIXED))
    def all_equal(random: Random, index: int) -> Input:
        return joined(random.ints(1, least, 9) * sum(MIXED[index]), *MIXED[index])

    @cases.family("equal-before-the-join", 3)
    def equal_before_the_join(random: Random, index: int) -> Input:
        start_a, start_b, *rest = random.distinct(8, least, 99)
        return [start_a, *rest], [start_b, start_b, *rest], [0, 1, 5][index]

    @cases.family("longest", len(long))
    def longest_lists(random: Random, index: int) -> Input:
        return joined(random.distinct(sum(long[index]), least, most), *long[index])
