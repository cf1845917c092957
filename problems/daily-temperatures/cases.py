from tromino import Cases, Random

Input = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length = cases.high("len(temperatures)")
    coldest, warmest = cases.low("temperatures[i]"), cases.high("temperatures[i]")

    def walk(random: Random, length: int, stride: int) -> list[int]:
        days = [random.between(coldest, warmest)]
        for change in random.ints(length - 1, -stride, stride):
            days.append(min(warmest, max(coldest, days[-1] + change)))
        return days

    def cooling(length: int) -> list[int]:
        """Falls in even steps, from just below the warmest temperature."""
        return [warmest - 1 - day * (warmest - coldest) // length for day in range(length)]

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [coldest],
            [warmest],
            [coldest, warmest],
            [warmest, coldest],
            [warmest - 1, warmest - 1, warmest, warmest],
            [coldest, coldest + 1, coldest, coldest, coldest + 1],
        ]
        return (inputs[index],)

    # Every temperature occurs: rising, falling, in a valley and in a peak.
    @cases.family("slopes", 4)
    def slopes(random: Random, index: int) -> Input:
        rising = list(range(coldest, warmest + 1))
        falling = rising[::-1]
        return ([rising, falling, falling + rising, rising + falling][index],)

    @cases.family("weather", 6)
    def weather(random: Random, index: int) -> Input:
        return (walk(random, 10 << index, 1 + index),)

    @cases.family("scattered", 3)
    def scattered(random: Random, index: int) -> Input:
        return (random.ints(15 << 2 * index, coldest, warmest),)

    # One day ends the wait of more days than there are temperatures, or than a byte can count.
    @cases.family("sudden-heat", 2)
    def sudden_heat(random: Random, index: int) -> Input:
        return ([*cooling([90, 400][index]), warmest, *walk(random, 10, 3)],)

    # Waits that need more than 16 bits, and waits that never end. In the third, neighbours always
    # differ and a warmer day exists, so no simple shortcut saves a scan.
    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return ([*cooling(max_length - 1), warmest],)
        if index == 1:
            return ([warmest - 1] * max_length,)
        if index == 2:
            days = [coldest + day % 2 for day in range(max_length - 1)]
            return ([*days, coldest + 2],)
        return (walk(random, max_length, 2),)

    @cases.sweep
    def small_steps(random: Random) -> Input:
        return (walk(random, random.between(4, 20), random.pick([1, 2, 10])),)

    # Each fall builds a stack with ties, and the start of the next one clears a part of it.
    @cases.sweep
    def falls(random: Random) -> Input:
        low = random.pick([coldest, 60, warmest - 6])
        days: list[int] = []
        for _ in range(random.between(2, 4)):
            days += sorted(random.ints(random.between(1, 6), low, low + 6), reverse=True)
        return (days,)

    @cases.growth("equal-then-warmer")
    def equal_then_warmer(random: Random, n: int) -> Input:
        return ([coldest] * (n - 1) + [warmest],)

    @cases.growth("zigzag-then-warmer")
    def zigzag_then_warmer(random: Random, n: int) -> Input:
        return ([coldest + day % 2 for day in range(n - 1)] + [warmest],)
