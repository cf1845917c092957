from tromino import Cases, Random

Input = tuple[int, list[int], list[int]]
# The distance to the target, and the speed.
Car = tuple[int, int]


def road(target: int, cars: list[Car]) -> Input:
    return target, [target - distance for distance, _ in cars], [speed for _, speed in cars]


def define(cases: Cases) -> None:
    max_cars = cases.high("len(position)")
    max_target, max_speed = cases.high("target"), cases.high("speed[i]")

    def near_time(random: Random, distances: list[int], time: int) -> list[Car]:
        """Own times start near `time` and rise slowly, so some cars catch up and some do not."""
        return [
            (distance, max(1, distance // (time + rank // 3) + random.between(-1, 1)))
            for rank, distance in enumerate(sorted(distances))
        ]

    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            (1, [0], [1]),
            (max_target, [max_target - 1], [max_speed]),
            (max_target, [0, max_target - 1], [max_speed, 1]),
            (max_target, [max_target - 1, 0], [max_speed, 1]),
            (5, [2, 0, 4, 1, 3], [7] * 5),
        ]
        return inputs[index]

    # Each car's own time is later than its neighbour's, but the front car holds them all up.
    @cases.family("held-up", 2)
    def held_up(random: Random, index: int) -> Input:
        count = [3, 30][index]
        cars = [(count + 1, 1), *((count + gap, count) for gap in range(2, count + 2))]
        return road(3 * count, random.shuffle(cars))

    # All the cars meet at the target, at a time that a float cannot hold exactly.
    @cases.family("ties", 3)
    def ties(random: Random, index: int) -> Input:
        distance, speed = [(1, 3), (7, 10), (997, 991)][index]
        factors = random.distinct(10 << index, 1, 1000)
        return road(1000 * distance, [(distance * each, speed * each) for each in factors])

    # Times that differ by about 10^-12, which a 32-bit float or a tolerance takes for a tie. The
    # car behind is later in the first and third, and earlier in the second.
    @cases.family("close-times", 3)
    def close_times(random: Random, index: int) -> Input:
        most = min(max_target, max_speed)
        cars = [
            [(most - 2, most - 1), (most - 1, most)],
            [(most - 1, most - 2), (most, most - 1)],
            [(speed - 1, speed) for speed in random.distinct(40, most - 60, most)],
        ]
        return road(max_target, cars[index])

    @cases.family("traffic", 6)
    def traffic(random: Random, index: int) -> Input:
        count, target = 6 << index, 100 << 2 * index
        cars = near_time(random, random.distinct(count, 1, target), 2)
        return road(target, random.shuffle(cars))

    # The product of a distance and a speed needs more than 32 bits.
    @cases.family("wide", 3)
    def wide(random: Random, index: int) -> Input:
        distances = random.distinct(8 << 2 * index, 1, max_target)
        speeds = random.ints(len(distances), max_speed // 2, max_speed)
        return road(max_target, list(zip(distances, speeds, strict=True)))

    # Every car is a fleet; all are one fleet, given in order; and a mix of both.
    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return max_cars, random.shuffle(list(range(max_cars))), [1] * max_cars
        if index == 1:
            return max_cars, list(range(max_cars)), [max_speed] * (max_cars - 1) + [1]
        stride = max_target // max_cars
        distances = random.shuffle(list(range(stride, max_target + 1, stride)))
        speeds = random.ints(max_cars, max_speed - 200, max_speed)
        return road(max_target, list(zip(distances, speeds, strict=True)))

    @cases.sweep
    def short_road(random: Random) -> Input:
        target = random.between(8, random.pick([12, 30, 100]))
        distances = random.distinct(random.between(3, 8), 1, target)
        cars = near_time(random, distances, random.between(1, 4))
        return road(target, random.shuffle(cars))

    # Most cars share one of two arrival times, and the others miss it narrowly.
    @cases.sweep
    def two_times(random: Random) -> Input:
        times = [(random.between(1, 7), random.between(1, 7)) for _ in range(2)]
        speed_at = {}
        for factor in random.distinct(random.between(2, 7), 2, 14):
            distance, speed = random.pick(times)
            speed_at[distance * factor] = speed * factor + random.pick([0, 0, 0, -1, 1])
        return road(max(speed_at) + random.between(0, 2), list(speed_at.items()))

    # No car catches another, so a comparison with all the cars ahead never ends early.
    @cases.growth("all-apart")
    def all_apart(random: Random, n: int) -> Input:
        return n, random.shuffle(list(range(n))), [1] * n

    # For removing the cars that join a fleet from a list, one at a time.
    @cases.growth("one-fleet")
    def one_fleet(random: Random, n: int) -> Input:
        cars = [(1, 1), *((distance, max_speed) for distance in range(2, n + 1))]
        return road(n, random.shuffle(cars))
