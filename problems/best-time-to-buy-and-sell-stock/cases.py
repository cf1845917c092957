from itertools import accumulate

from tromino import Cases, Random


def define(cases: Cases) -> None:
    max_length = cases.high("len(prices)")
    min_price, max_price = cases.low("prices[i]"), cases.high("prices[i]")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        low, high = min_price, max_price
        rows = [[low], [high], [low, high], [high, low], [high - 1, high], [6] * 3]
        return ([*rows, [3, 0, 4, 9]][index],)

    @cases.family("mixed", 5)
    def mixed(random: Random, index: int) -> tuple[list[int]]:
        return (random.ints(5 << index, min_price, max_price if index % 2 else 30),)

    # The best trade uses neither the highest price nor the lowest.
    @cases.family("false-extremes", 3)
    def false_extremes(random: Random, index: int) -> tuple[list[int]]:
        middle = random.ints(2 << 2 * index, 3000, 7000)
        buy, sell = random.between(1000, 2999), random.between(7001, 9000)
        return ([max_price, buy, *middle, sell, min_price, random.between(0, 4000)],)

    @cases.family("walk", 3)
    def walk(random: Random, index: int) -> tuple[list[int]]:
        steps = random.ints(10 * 10**index, -5, 5)
        return (list(accumulate(steps, initial=max_price // 2)),)

    @cases.family("slopes", 3)
    def slopes(random: Random, index: int) -> tuple[list[int]]:
        up, other = (sorted(random.ints(50, min_price, max_price)) for _ in range(2))
        return ([up, up + other[::-1], up[::-1] + other][index],)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        if index == 0:
            return (sorted(random.ints(max_length, min_price, max_price), reverse=True),)
        if index == 1:
            noise = random.ints(max_length, 0, 4000)
            return ([6000 - day // 20 + each for day, each in enumerate(noise)],)
        return ([min_price, *random.ints(max_length - 2, 1, 999), random.between(1000, max_price)],)
