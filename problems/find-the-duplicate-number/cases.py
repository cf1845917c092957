from collections import Counter

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int]]


def with_copies(random: Random, n: int, value: int, copies: int) -> list[int]:
    others = random.shuffle([each for each in range(1, n + 1) if each != value])
    return random.shuffle([value] * copies + others[: n + 1 - copies])


def with_cycle(random: Random, n: int, tail: int, lap: int) -> list[int]:
    """The walk from index 0 takes `tail` steps to reach a cycle of `lap` steps."""
    order = [0, *random.shuffle(list(range(1, n + 1)))]
    walk, unreached = order[: tail + lap], order[tail + lap :]
    following = dict(zip(order, [*walk[1:], walk[tail], *random.shuffle(unreached)], strict=True))
    return [following[index] for index in range(n + 1)]


def with_late_pair(random: Random, n: int) -> list[int]:
    """A comparison of all pairs finds the copies late, from whichever end it starts."""
    values = random.shuffle(list(range(1, n + 1)))
    values.insert(2 * n // 3, values[2 * n // 3])
    return values


def define(cases: Cases) -> None:
    max_n = cases.high("nums[i]")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [1, 1],
            [2, 2, 2],
            [1, 2, 1],
            [2, 1, 2],
            [1, 1, 1, 1],
            # The sum is as if 3 were the extra value.
            [2, 2, 2, 3, 4],
            [4, 1, 2, 3, 4],
        ]
        return (inputs[index],)

    @cases.family("many-copies", 6)
    def many_copies(random: Random, index: int) -> Input:
        n, copies = [(9, 3), (16, 4), (31, 16), (64, 31), (300, 256), (300, 257)][index]
        return (with_copies(random, n, [n, 1, random.between(2, n - 1)][index % 3], copies),)

    @cases.family("shapes", 7)
    def shapes(random: Random, index: int) -> Input:
        tail, lap = [(1, 1), (1, 60), (60, 1), (24, 12), (25, 12), (23, 12), (7, 50)][index]
        return (with_cycle(random, 60, tail, lap),)

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return (with_late_pair(random, max_n),)
        if index == 1:
            # The slow pointer goes nearly twice the tail's length before it is caught.
            return (with_cycle(random, max_n, max_n // 2 + 1, max_n // 2),)
        if index == 2:
            # The longest tail, and the largest value as the last pair.
            return ([*range(1, max_n + 1), max_n],)
        return (with_copies(random, max_n, random.between(2**16, max_n), max_n // 3),)

    @cases.sweep
    def any_copies(random: Random) -> Input:
        n = random.between(2, random.pick([7, 12, 12, 40, 130]))
        value = random.pick([1, n, *random.ints(3, 1, n)])
        copies = random.pick([2, 3, random.between(2, n + 1)])
        nums = with_copies(random, n, value, copies)
        return (random.pick([nums, nums, nums, sorted(nums), sorted(nums, reverse=True)]),)

    @cases.sweep
    def any_cycle(random: Random) -> Input:
        n = random.between(3, random.pick([10, 30]))
        tail = random.between(1, n)
        return (with_cycle(random, n, tail, random.between(1, n + 1 - tail)),)

    @cases.promise
    def one_repeated_value(nums: list[int]) -> None:
        require(
            max(nums) < len(nums),
            bilingual(
                "{0} is not less than the length of nums", "{0} 不小于 nums 的长度", max(nums)
            ),
        )
        require(
            sum(count > 1 for count in Counter(nums).values()) == 1,
            bilingual("more than one value is repeated", "重复的值不止一个"),
        )

    @cases.growth("long-walk")
    def long_walk(random: Random, n: int) -> Input:
        n = max(n, 2)
        return (with_cycle(random, n - 1, n // 2, n - n // 2),)

    @cases.growth("late-pair")
    def late_pair(random: Random, n: int) -> Input:
        return (with_late_pair(random, max(n, 2) - 1),)
