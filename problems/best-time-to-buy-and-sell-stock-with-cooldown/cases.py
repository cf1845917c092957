from tromino import Cases, Random

Input = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length, max_price = cases.high("len(prices)"), cases.high("prices[i]")

    def walk(random: Random, length: int, stride: int) -> list[int]:
        prices = [max_price // 2]
        for change in random.ints(length - 1, -stride, stride):
            prices.append(min(max_price, max(0, prices[-1] + change)))
        return prices

    def rallies(random: Random, count: int, top: int) -> list[int]:
        """Short rises with no day between them, so each pair competes for a day."""
        runs = [sorted(random.distinct(random.between(2, 4), 0, top)) for _ in range(count)]
        return [price for run in runs for price in run]

    @cases.family("few-days", 6)
    def few_days(random: Random, index: int) -> Input:
        inputs = [[0], [max_price], [0, max_price], [max_price, 0], [7, 1, 4], [1, 7, 4]]
        return (inputs[index],)

    # The best plan sells early, buys late, holds through the dip, or drops one of the two rises.
    @cases.family("one-dip", 5)
    def one_dip(random: Random, index: int) -> Input:
        inputs = [
            [10, 50, 52, 5, 30, 60],
            [10, 30, 60, 5, 7, 50],
            [10, 30, 50, 48, 70, 90],
            [40, 45, 5, 60],
            [5, 60, 10, 15],
        ]
        return (inputs[index],)

    @cases.family("no-dip", 3)
    def no_dip(random: Random, index: int) -> Input:
        rising = sorted(random.distinct(15, 0, max_price))
        return ([rising, rising[::-1], [rising[7]] * 15][index],)

    # Taking one rise blocks both of its neighbours, so a choice reaches along the whole chain.
    @cases.family("zigzag", 4)
    def zigzag(random: Random, index: int) -> Input:
        peaks = random.ints(7 + 9 * index, max_price - 90, max_price)
        return ([price for peak in peaks for price in (random.between(0, 90), peak)],)

    @cases.family("rallies", 3)
    def many_rallies(random: Random, index: int) -> Input:
        return (rallies(random, 6 << 2 * index, [9, 100, max_price][index]),)

    # One share must be held for hundreds of days, through many small dips.
    @cases.family("long-hold", 1)
    def long_hold(random: Random, index: int) -> Input:
        return ([3 * (day // 2) + 4 * (day % 2) for day in range(600)],)

    # The first has the largest possible profit. In the second, every profit is 0.
    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        inputs = [
            ([0, max_price, 0] * max_length)[:max_length],
            sorted(random.ints(max_length, 0, max_price), reverse=True),
            random.ints(max_length, 0, max_price),
            walk(random, max_length, 20),
        ]
        return (inputs[index],)

    @cases.sweep
    def close_rallies(random: Random) -> Input:
        return (rallies(random, random.between(2, 5), random.pick([4, 12, max_price])),)

    # Days without a change give a free cooldown, and hide the peaks from a search for them.
    @cases.sweep
    def with_flat_days(random: Random) -> Input:
        prices = walk(random, random.between(3, 12), random.pick([2, 9]))
        return ([price for price in prices for _ in range(random.pick([1, 1, 2]))],)
