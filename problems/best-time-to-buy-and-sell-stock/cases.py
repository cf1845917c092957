from itertools import accumulate

from tromino import Cases, Random

LONGEST = 10**5
HIGHEST = 10**4


def define(cases: Cases) -> None:
    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        rows = [[0], [HIGHEST], [0, HIGHEST], [HIGHEST, 0], [HIGHEST - 1, HIGHEST], [6] * 3]
        return ([*rows, [3, 0, 4, 9]][index],)

    @cases.family("mixed", 5)
    def mixed(random: Random, index: int) -> tuple[list[int]]:
        return (random.ints(5 << index, 0, HIGHEST if index % 2 else 30),)

    # The best trade uses neither the highest price nor the lowest.
    @cases.family("false-extremes", 3)
    def false_extremes(random: Random, index: int) -> tuple[list[int]]:
        middle = random.ints(2 << 2 * index, 3000, 7000)
        buy, sell = random.between(1000, 2999), random.between(7001, 9000)
        return ([HIGHEST, buy, *middle, sell, 0, random.between(0, 4000)],)

    @cases.family("walk", 3)
    def walk(random: Random, index: int) -> tuple[list[int]]:
        steps = random.ints(10 * 10**index, -5, 5)
        return (list(accumulate(steps, initial=HIGHEST // 2)),)

    @cases.family("slopes", 3)
    def slopes(random: Random, index: int) -> tuple[list[int]]:
        up, other = (sorted(random.ints(50, 0, HIGHEST)) for _ in range(2))
        return ([up, up + other[::-1], up[::-1] + other][index],)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        if index == 0:
            return (sorted(random.ints(LONGEST, 0, HIGHEST), reverse=True),)
        if index == 1:
            noise = random.ints(LONGEST, 0, 4000)
            return ([6000 - day // 20 + each for day, each in enumerate(noise)],)
        return ([0, *random.ints(LONGEST - 2, 1, 999), random.between(1000, HIGHEST)],)
