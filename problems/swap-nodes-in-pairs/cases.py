from tromino import Cases, Random

Input = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length = cases.high("len(head)")
    min_value, max_value = cases.low("head.val"), cases.high("head.val")

    # Distinct values show every misplaced node.
    @cases.family("each-short-length", 8)
    def each_short_length(random: Random, index: int) -> Input:
        return (random.distinct(index + 1, 1, max_value),)

    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> Input:
        return (random.distinct(max_length - index, min_value, max_value),)

    # A 0 is a value like any other: it marks neither the dummy node nor the end.
    @cases.family("zeros", 3)
    def zeros(random: Random, index: int) -> Input:
        return ([[0, 7], [7, 0, 0, 4, 0], [3, 5, 0, 0, 8, 2]][index],)

    @cases.sweep
    def any_length(random: Random) -> Input:
        length = random.between(2, random.pick([12, 12, 40, max_length]))
        return (random.distinct(length, min_value, max_value),)

    # For code that tells nodes apart by value, or goes wrong after skipping a pair of equal values.
    @cases.sweep
    def equal_neighbours(random: Random) -> Input:
        values = random.distinct(random.between(2, 8), min_value, 9)
        return ([value for value in values for _ in range(random.between(1, 3))],)

    @cases.growth("random")
    def any_values(random: Random, n: int) -> Input:
        return (random.ints(n, min_value, max_value),)
