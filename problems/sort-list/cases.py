from tromino import Cases, Random

Input = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length = cases.high("len(head)")
    min_value, max_value = cases.low("head.val"), cases.high("head.val")

    def any_values(random: Random, length: int) -> list[int]:
        return random.ints(length, min_value, max_value)

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        lists = [
            [],
            [0],
            [-1, 1],
            [max_value, min_value],
            [5, 5, 5],
            [0, max_value, -1, min_value, max_value, min_value],
            # As text, these are in another order.
            [100, -2, 9, -10, 20],
        ]
        return (lists[index],)

    # The last run is short, or has no partner. Its smallest value must move to the front.
    @cases.family("around-powers-of-two", 9)
    def around_powers_of_two(random: Random, index: int) -> Input:
        length = [3, 4, 5, 7, 8, 9, 33, 255, 1025][index]
        return ([*random.ints(length - 1, -length, length), -length - 1],)

    # Each merge uses up one of its runs before it starts on the other.
    @cases.family("nearly-in-order", 3)
    def nearly_in_order(random: Random, index: int) -> Input:
        values = sorted(random.distinct(13, -50, 50))
        return ([values, values[::-1], values[5:] + values[:5]][index],)

    # Stops insertion sort, even if it first tries the end or the place of the last insertion.
    @cases.family("longest-random", 1)
    def longest_random(random: Random, index: int) -> Input:
        return (any_values(random, max_length),)

    # Stops a quicksort whose pivot is the first or the last node.
    @cases.family("longest-falling", 1)
    def longest_falling(random: Random, index: int) -> Input:
        return (sorted(any_values(random, max_length - 1), reverse=True),)

    # Stops a quicksort that sends all the values that equal its pivot to one side.
    @cases.family("longest-nearly-equal", 1)
    def longest_nearly_equal(random: Random, index: int) -> Input:
        values = [7] * max_length
        for at in random.distinct(20, 0, max_length - 1):
            values[at] = random.between(0, 14)
        return (values,)

    # Stops a quicksort whose pivot is the middle node, which is always the largest here.
    @cases.family("longest-rising-then-falling", 1)
    def longest_rising_then_falling(random: Random, index: int) -> Input:
        values = sorted(random.distinct(max_length, min_value, max_value))
        return (values[::2] + values[1::2][::-1],)

    @cases.sweep
    def any_length(random: Random) -> Input:
        length = random.between(2, random.pick([10, 20, 70]))
        reach = random.pick([1, 4, 99])
        return (random.ints(length, -reach, reach),)

    # For code that looks for sorted runs, or skips a merge when the halves seem to be in order.
    @cases.sweep
    def sorted_runs(random: Random) -> Input:
        values: list[int] = []
        for _ in range(random.between(1, 4)):
            low = random.between(-9, 9)
            run = sorted(random.ints(random.between(1, 6), low, low + 6))
            values += run[:: random.pick([1, 1, -1])]
        return (values,)

    @cases.growth("random")
    def random_order(random: Random, n: int) -> Input:
        return (any_values(random, n),)

    @cases.growth("rising")
    def rising(random: Random, n: int) -> Input:
        return (sorted(any_values(random, n)),)

    @cases.growth("falling")
    def falling(random: Random, n: int) -> Input:
        return (sorted(any_values(random, n), reverse=True),)

    @cases.growth("two-values")
    def two_values(random: Random, n: int) -> Input:
        return (random.ints(n, 0, 1),)
