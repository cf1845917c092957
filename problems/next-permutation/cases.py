from tromino import Cases, Random

Input = tuple[list[int]]


def falling(random: Random, length: int, low: int, high: int) -> list[int]:
    return sorted(random.ints(length, low, high), reverse=True)


def with_tail(random: Random, front: int, tail: int, low: int, high: int) -> list[int]:
    """Any front, then the value that must grow, then a tail that never rises."""
    pivot = random.between(low, high - 1)
    values = [random.between(pivot + 1, high), *random.ints(tail - 1, low, high)]
    return [*random.ints(front, low, high), pivot, *sorted(values, reverse=True)]


def define(cases: Cases) -> None:
    max_length, max_value = cases.high("len(nums)"), cases.high("nums[i]")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [0],
            [7, 7],
            [0, max_value],
            [max_value, 0],
            [6, 6, 3],
            [3, 6, 6],
            [5, 8, 5, 5],
            [9, 11, max_value, 20, 10],
        ]
        return (inputs[index],)

    # The tail holds copies of the value that must grow, and of the one that replaces it.
    @cases.family("repeats-in-the-tail", 3)
    def repeats_in_the_tail(random: Random, index: int) -> Input:
        tail = [value for value in (9, 6, 4, 1) for _ in range(random.between(2, 3))]
        return ([*random.ints(2 * index, 0, 9), 4, *tail],)

    @cases.family("long-tail", 5)
    def long_tail(random: Random, index: int) -> Input:
        return (with_tail(random, index, 4 + 7 * index, 0, 20 + 20 * index),)

    @cases.family("last", 2)
    def last(random: Random, index: int) -> Input:
        return (falling(random, 9 + index, 0, [4, max_value][index]),)

    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        different = sorted(random.distinct(max_length, 0, max_value), reverse=True)
        middle = max_length // 2
        inputs = [
            different,
            different[::-1],
            [different[middle], *different[:middle], *different[middle + 1 :]],
            with_tail(random, middle - 1, middle, max_value - 3, max_value),
            [max_value] * max_length,
        ]
        return (inputs[index],)

    @cases.sweep
    def any_tail(random: Random) -> Input:
        spread = random.pick([1, 2, 4, 12])
        low = random.pick([0, 8, max_value - spread])
        front, tail = random.between(0, 4), random.between(1, 10)
        return (with_tail(random, front, tail, low, low + spread),)

    # The last permutation, perhaps with two neighbours swapped.
    @cases.sweep
    def nearly_last(random: Random) -> Input:
        nums = falling(random, random.between(2, 12), 0, random.pick([2, 5, max_value]))
        if random.between(0, 2):
            at = random.between(1, len(nums) - 1)
            nums[at - 1], nums[at] = nums[at], nums[at - 1]
        return (nums,)

    @cases.growth("all-tail")
    def all_tail(random: Random, n: int) -> Input:
        return ([max_value // 2, *falling(random, n - 1, 0, max_value)],)

    @cases.growth("last")
    def last_of_all(random: Random, n: int) -> Input:
        return (falling(random, n, 0, max_value),)
