from itertools import accumulate, pairwise

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], list[int]]


def count_starts(gas: list[int], cost: list[int]) -> int:
    levels = list(accumulate((got - used for got, used in zip(gas, cost, strict=True)), initial=0))
    if levels[-1] < 0:
        return 0
    # A second lap is never lower than the first, so only its lowest point matters.
    lowest_ahead, starts = levels[-1] + min(levels), 0
    for level in reversed(levels[:-1]):
        if level <= lowest_ahead:
            lowest_ahead, starts = level, starts + 1
    return starts


def lap(random: Random, n: int, left: int, swing: int) -> list[int]:
    """The gains on a lap that ends with `left` in the tank, and has more at each stop before.

    So no other start can work, and the first does unless `left` is negative.
    """
    floor = max(left, 0) + 1
    levels = [0, *random.ints(n - 1, floor, floor + swing), left]
    return [after - before for before, after in pairwise(levels)]


def define(cases: Cases) -> None:
    max_length = cases.high("len(gas)")
    max_fuel = cases.high("gas[i]")

    def stations(random: Random, gains: list[int], start: int, padding: int) -> Input:
        """Puts the first gain at `start`, and adds the same random amount to each gas and cost."""
        gas, cost = [], []
        for gain in gains[-start:] + gains[:-start]:
            extra = random.between(0, min(padding, max_fuel - abs(gain)))
            gas.append(max(gain, 0) + extra)
            cost.append(max(-gain, 0) + extra)
        return gas, cost

    def late_drop(n: int, left: int) -> list[int]:
        """Nearly every station gains fuel, and every wrong start fails only at the last few."""
        drops = n // max_fuel + 1
        rises = n - drops
        return [1] * rises + [-((rises - left + k) // drops) for k in range(drops)]

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([0], [0]),
            ([0], [1]),
            ([max_fuel], [max_fuel]),
            ([max_fuel], [0]),
            ([max_fuel, 0], [0, max_fuel]),
            ([0, max_fuel], [max_fuel, 0]),
            ([0, max_fuel - 1], [max_fuel, 0]),
        ]
        return inputs[index]

    @cases.family("just-enough", 5)
    def just_enough(random: Random, index: int) -> Input:
        n = 5 << index
        start = (0, n - 1, 1, n // 2, n - 2)[index]
        return stations(random, lap(random, n, 0, 5**index + 3), start, max_fuel)

    @cases.family("one-short", 3)
    def one_short(random: Random, index: int) -> Input:
        n = 6 << 2 * index
        return stations(random, lap(random, n, -1, 9 << 4 * index), n // 3, 50)

    @cases.family("fuel-left", 3)
    def fuel_left(random: Random, index: int) -> Input:
        n = 7 << 2 * index
        gains = lap(random, n, (1, 40, max_fuel // 2)[index], 30)
        return stations(random, gains, random.between(0, n - 1), 50)

    # Only one station gains fuel, and only one loses it.
    @cases.family("flat", 2)
    def flat(random: Random, index: int) -> Input:
        return stations(random, [1, *[0] * 300, -1 - index], 200, 9)

    # Trying every start is slow in either direction, and when none works.
    @cases.family("late-drop", 3)
    def slow_failures(random: Random, index: int) -> Input:
        start, left = ((max_length - 1, 0), (0, 0), (max_length // 2, -1))[index]
        return stations(random, late_drop(max_length, left), start, 8)

    # The tank gets as full as it can, and the running sum from station 0 nearly as low.
    @cases.family("mountain", 1)
    def mountain(random: Random, index: int) -> Input:
        half = max_length // 2
        return stations(random, [max_fuel] * half + [-max_fuel] * half, half - 1, 0)

    @cases.sweep
    def any_lap(random: Random) -> Input:
        n = random.between(2, 12)
        gains = lap(random, n, random.pick((-1, 0, 0, 1, 3)), random.pick((1, 3, 9, 5000)))
        return stations(random, gains, random.between(0, n - 1), random.pick((0, 4, max_fuel)))

    # The right start gains little, and the largest gain and loss are elsewhere.
    @cases.sweep
    def modest_start(random: Random) -> Input:
        middle = lap(random, random.between(2, 6), 0, 20)
        middle += lap(random, random.between(1, 4), 0, 20)
        rises, falls = random.between(1, 3), random.between(1, 3)
        gains = [falls] * rises + middle + [-rises] * falls
        gains[-1] -= random.pick((0, 0, 0, 1))
        return stations(random, gains, random.between(0, len(gains) - 1), random.pick((0, 30)))

    @cases.promise
    def one_answer(gas: list[int], cost: list[int]) -> None:
        require(
            count_starts(gas, cost) <= 1,
            bilingual("more than one starting station works", "可行的出发站不止一个"),
        )

    @cases.growth("start-last")
    def start_last(random: Random, n: int) -> Input:
        return stations(random, late_drop(n, 0), n - 1, 8)

    @cases.growth("start-first")
    def start_first(random: Random, n: int) -> Input:
        return stations(random, late_drop(n, 0), 0, 8)
