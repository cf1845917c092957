from tromino import Cases, Random

Arguments = tuple[list[int]]
MOST = 400


def define(cases: Cases) -> None:
    @cases.family("few-houses", 6)
    def few_houses(random: Random, index: int) -> Arguments:
        return (random.ints(1 + index, 1, 30),)

    # The best plan passes two houses in a row, so taking every other house loses.
    @cases.family("every-third", 3)
    def every_third(random: Random, index: int) -> Arguments:
        nums = random.ints((7, 30, 100)[index], 0, 9)
        for house in range(index, len(nums), 3):
            nums[house] = random.between(MOST // 2, MOST)
        return (nums,)

    # The richest house of each three is worth less than its two neighbours together.
    @cases.family("tempting-middle", 2)
    def tempting_middle(random: Random, index: int) -> Arguments:
        nums = []
        for _ in range((1, 25)[index]):
            side = random.between(10, MOST - 5)
            nums += [side, side + random.between(1, 5), side, 0]
        return (nums,)

    @cases.family("mostly-empty", 2)
    def mostly_empty(random: Random, index: int) -> Arguments:
        return ([random.pick((0, 0, 0, 1, MOST)) for _ in range(99 + index)],)

    @cases.family("sorted", 2)
    def in_order(random: Random, index: int) -> Arguments:
        return (sorted(random.ints(99 + index, 0, MOST), reverse=index == 1),)
