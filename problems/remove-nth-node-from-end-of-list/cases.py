from tromino import Cases, Random

Case = tuple[list[int], int]
SMALL = [(length, n) for length in range(1, 5) for n in range(1, length + 1)]


def define(cases: Cases) -> None:
    @cases.family("each-small-place", len(SMALL))
    def each_small_place(random: Random, index: int) -> Case:
        length, n = SMALL[index]
        return random.distinct(length, 0, 100), n

    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Case:
        return random.distinct(30, 0, 100), (1, 2, 15, 29, 30)[index]

    # The removed value also occurs before and after its node.
    @cases.family("repeats", 3)
    def repeats(random: Random, index: int) -> Case:
        period = random.distinct(index + 2, 0, 100)
        return period * 3, len(period) + random.between(1, len(period))
