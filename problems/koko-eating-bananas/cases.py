from tromino import Cases, Random

Input = tuple[list[int], int]


def hours_at(piles: list[int], speed: int) -> int:
    return sum((pile + speed - 1) // speed for pile in piles)


def define(cases: Cases) -> None:
    max_length, max_pile = cases.high("len(piles)"), cases.high("piles[i]")
    max_hours = cases.high("h")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([1], 1),
            ([1], max_hours),
            ([3, 3], 6),
            ([3, 3], 5),
            ([9, 9, 9], 5),
            ([max_pile], max_hours),
            ([max_pile], max_hours - 1),
            ([max_pile], 1),
        ]
        return inputs[index]

    # There is just enough time for some speed, or one hour too little.
    @cases.family("tight", 8)
    def tight(random: Random, index: int) -> Input:
        most = [30, 1000, 10**6, max_pile][index // 2]
        piles = random.ints(4 << (index // 2), 1, most)
        return piles, hours_at(piles, random.between(2, max(piles) // 3 + 2)) - index % 2

    # A 32-bit float loses the one banana that needs another hour.
    @cases.family("one-banana-over", 2)
    def one_banana_over(random: Random, index: int) -> Input:
        hours = [2, 999][index]
        return [hours * (max_pile // hours - 1) + 1], hours

    # The total overflows 32 bits. In the first two the answer is 3, and many searches go from there
    # straight to the speed 1, at which the hours overflow too.
    @cases.family("overflow", 3)
    def overflow(random: Random, index: int) -> Input:
        inputs = [
            [max_pile, max_pile, max_pile // 2],
            random.ints(3, 9 * max_pile // 10, max_pile - 9),
            random.ints(40, max_pile // 2, max_pile),
        ]
        return inputs[index], max_hours

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return [max_pile] * max_length, max_hours
        if index == 1:
            # The answer is far from the average speed, and far from the largest pile.
            piles = [max_pile, *random.ints(max_length - 1, 1, 9)]
            return random.shuffle(piles), max_length + 2
        piles = random.ints(max_length, 1, max_pile)
        return piles, [max_length, 3 * max_length][index - 2]

    @cases.sweep
    def near_a_speed(random: Random) -> Input:
        piles = random.ints(random.between(1, 8), 1, random.pick([6, 20, 100, 10**4, max_pile]))
        speed = random.between(1, max(1, max(piles) // random.pick([1, 3, 20])))
        return piles, max(len(piles), hours_at(piles, speed) + random.between(-1, 1))

    # Each pile is a multiple of one speed, or one banana away from it, so rounding decides.
    @cases.sweep
    def near_multiples(random: Random) -> Input:
        speed = random.between(2, random.pick([4, 12, 1000, max_pile // 6]))
        multiples = random.ints(random.between(1, 6), 1, 5)
        piles = [speed * each + random.pick([-1, 0, 0, 1]) for each in multiples]
        return piles, sum(multiples) + random.between(0, 1)

    # The answer is about 3n/4, so trying the speeds one at a time is quadratic from either end.
    @cases.growth("few-spare-hours")
    def few_spare_hours(random: Random, n: int) -> Input:
        return random.shuffle(list(range(1, n + 1))), n + n // 4
