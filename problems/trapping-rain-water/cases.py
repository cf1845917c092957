from tromino import Cases, Random

Input = tuple[list[int]]


def falling(length: int, top: int) -> list[int]:
    """Heights that fall evenly from the top towards 0."""
    return [top - top * at // length for at in range(length)]


def narrowing(random: Random, walls: int, top: int) -> list[int]:
    """Walls that get lower from left to right, with a hollow after each."""
    return [bar for wall in falling(walls, top) for bar in (wall, random.between(0, wall - 1))]


def define(cases: Cases) -> None:
    max_length, max_height = cases.high("len(height)"), cases.high("height[i]")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [0],
            [max_height],
            [3, 8],
            [4, 4, 4],
            [0, 6, 0],
            [6, 0, 2],
            [2, 0, 6],
            [max_height, 0, max_height],
        ]
        return (inputs[index],)

    # A peak under water is no wall.
    @cases.family("sunken-peaks", 3)
    def sunken_peaks(random: Random, index: int) -> Input:
        left, right = [(20, 15), (15, 20), (18, 18)][index]
        return ([3, left, *random.ints(6 << index, 0, 12), right, 1],)

    # Each pool has its taller wall on the same side.
    @cases.family("terraces", 3)
    def terraces(random: Random, index: int) -> Input:
        down = narrowing(random, 4 << index, 50)
        return ([down, down[::-1], down[::-1] + down][index],)

    @cases.family("tallest-repeats", 2)
    def tallest_repeats(random: Random, index: int) -> Input:
        return (random.shuffle([9] * (3 << index) + random.ints(10 << index, 0, 8)),)

    @cases.family("mixed", 5)
    def mixed(random: Random, index: int) -> Input:
        return (random.ints(10 << index, 0, max_height // 10 ** (4 - index)),)

    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        # Nearly the most water that there can be. The total is odd, so a 32-bit float loses it.
        if index == 0:
            return ([max_height, 1, *[0] * (max_length - 3), max_height],)
        if index == 1:
            return (random.ints(max_length, 0, max_height),)
        # One valley, with as many different levels as it has bars.
        if index == 2:
            half = max_length // 2
            return (falling(half, max_height) + falling(half, max_height - 1)[::-1],)
        # A search for a taller bar never finds one in one direction.
        down = falling(max_length, max_height)
        for at in random.distinct(100, 1, max_length - 2):
            down[at] //= 2
        return (down if index == 3 else down[::-1],)

    # Slopes and flat stretches, so that walls and floors are wider than one bar.
    @cases.sweep
    def landscape(random: Random) -> Input:
        height = [random.between(0, 6)]
        for _ in range(random.between(2, 8)):
            step = random.between(-3, 3)
            for _ in range(random.between(1, 3)):
                height.append(max(0, height[-1] + step))
        return (height,)

    # Pools inside pools, whose walls are equal or nearly so.
    @cases.sweep
    def nested_pools(random: Random) -> Input:
        def pool(level: int) -> list[int]:
            if level < 2:
                return random.ints(random.between(1, 2), 0, 1)
            left, right = random.ints(2, level - 1, level)
            inside = [pool(random.between(0, level // 2)) for _ in range(random.between(1, 2))]
            return [left, *(bar for each in inside for bar in each), right]

        base = random.pick([0, 0, max_height - 12])
        return ([base + bar for bar in pool(random.between(2, 12)) + pool(random.between(0, 8))],)

    @cases.growth("narrowing")
    def walls_fall(random: Random, n: int) -> Input:
        return (narrowing(random, n, max_height)[:n],)

    @cases.growth("widening")
    def walls_rise(random: Random, n: int) -> Input:
        return (narrowing(random, n, max_height)[:n][::-1],)

    @cases.growth("valley")
    def valley(random: Random, n: int) -> Input:
        return (falling(n // 2, max_height) + falling(n - n // 2, max_height)[::-1],)
