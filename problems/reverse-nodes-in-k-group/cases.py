from tromino import Cases, Random

Input = tuple[list[int], int]


def define(cases: Cases) -> None:
    max_length = cases.high("len(head)")
    min_value, max_value = cases.low("head.val"), cases.high("head.val")

    # One group or several, with none, one or k - 1 nodes left over. Distinct values show each move.
    @cases.family("short", 9)
    def short(random: Random, index: int) -> Input:
        shapes = [(2, 2), (3, 2), (3, 3), (4, 2), (5, 3), (5, 4), (9, 3), (11, 4), (16, 5)]
        length, k = shapes[index]
        return random.distinct(length, 1, 99), k

    # Equal values stand on both sides of a group's end, and 0 looks like a dummy node.
    @cases.family("repeats", 3)
    def repeats(random: Random, index: int) -> Input:
        return [([1, 2, 2, 3], 2), ([0, 5, 0, 0, 7, 8, 0], 3), ([4, 6, 4, 9, 4, 6, 4, 9], 4)][index]

    # The deepest recursion, a k that no byte holds, and the longest group and remainder.
    @cases.family("longest", 7)
    def longest(random: Random, index: int) -> Input:
        half = max_length // 2
        k = [1, 2, 257, half, half + 1, max_length - 1, max_length][index]
        return random.ints(max_length, min_value, max_value), k

    @cases.sweep
    def around_full_groups(random: Random) -> Input:
        k = random.between(2, random.pick([4, 8, 20]))
        left_over = random.pick([0, 0, 1, k - 1, random.between(0, k - 1)])
        length = k * random.between(1, 5) + left_over
        return random.distinct(length, min_value, length), k

    # For code that finds the end of a group by its value, or skips a group whose ends are equal.
    @cases.sweep
    def few_values(random: Random) -> Input:
        k = random.between(2, 6)
        return random.ints(random.between(k, 4 * k), min_value, random.between(1, 4)), k

    # Counting the rest, or walking from the head, for each group is quadratic.
    @cases.growth("pairs")
    def pairs(random: Random, n: int) -> Input:
        return random.ints(n, min_value, max_value), min(2, n)

    # So is walking to the end of a group for each of its nodes.
    @cases.growth("one-group")
    def one_group(random: Random, n: int) -> Input:
        return random.ints(n, min_value, max_value), n
