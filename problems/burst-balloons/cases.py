from tromino import Cases, Random

Input = tuple[list[int]]

MOST_SWEPT_BALLOONS = 10


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    max_value = cases.high("nums[i]")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [0],
            [max_value],
            [5, 0],
            [8, 3],
            [1, 1, 1],
            [2, 9, 3],
            [0, 7, 0, 0, 4, 0],
            [5, 1, 1, 5],
        ]
        return (inputs[index],)

    @cases.family("mixed", 6)
    def mixed(random: Random, index: int) -> Input:
        return (random.ints((5, 8, 13, 24, 50, 120)[index], 0, (9, max_value)[index % 2]),)

    # In turn: rising, falling, a hill, a valley and a zigzag. Each suits another greedy rule.
    @cases.family("shapes", 5)
    def shapes(random: Random, index: int) -> Input:
        rising = sorted(random.ints(30, 1, max_value))
        falling = rising[::-1]
        zigzag = [value for pair in zip(rising[:15], falling, strict=False) for value in pair]
        hill, valley = rising[::2] + falling[::2], falling[::2] + rising[::2]
        return ([rising, falling, hill, valley, zigzag][index],)

    # Many ranges are worth 0. A memo in which 0 means "not known yet" remembers none of them.
    @cases.family("zeros", 2)
    def zeros(random: Random, index: int) -> Input:
        return ([7] * index + [0] * 40 + [9] * index,)

    # The first answer is over 2 * 10^8. No long run of equal values offers a short cut.
    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> Input:
        return (random.ints(max_length, (max_value - 20, 0)[index], max_value),)

    @cases.family("all-equal", 2)
    def all_equal(random: Random, index: int) -> Input:
        return ([(1, max_value)[index]] * 60,)

    # Zeros and ones meet the walls at the ends, and equal values tie.
    @cases.sweep
    def small_values(random: Random) -> Input:
        pool = random.pick([[0, 1, 2], [0, 0, 5, 9], [1, 1, 2, 3], [0, 1, max_value]])
        return ([random.pick(pool) for _ in range(random.between(3, 8))],)

    # A small balloon between two large ones is worth keeping only for some sizes of the three.
    @cases.sweep
    def peaks(random: Random) -> Input:
        nums = random.ints(random.between(4, 8), 1, random.pick([4, 12, 40]))
        for at in random.distinct(random.between(1, 3), 0, len(nums) - 1):
            nums[at] = random.between(10, max_value)
        return (nums,)

    # The sweep is checked against a search of every order.
    @cases.sweep_filter
    def few_balloons(nums: list[int]) -> bool:
        return len(nums) <= MOST_SWEPT_BALLOONS

    # There is no zero, since a solution may remove those first.
    @cases.growth("positive")
    def positive(random: Random, n: int) -> Input:
        return (random.ints(n, 1, max_value),)
