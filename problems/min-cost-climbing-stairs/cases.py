from tromino import Cases, Random

Input = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length, max_cost = cases.high("len(cost)"), cases.high("cost[i]")

    def with_route(random: Random, length: int, cheap: int, dear: int) -> list[int]:
        """The steps of one route cost at most `cheap`, and the others at least `dear`."""
        cost = random.ints(length, dear, max_cost)
        step = random.between(0, 1)
        while step < length:
            cost[step] = random.between(0, cheap)
            step += random.between(1, 2)
        return cost

    @cases.family("two-steps", 4)
    def two_steps(random: Random, index: int) -> Input:
        return ([[0, 0], [0, max_cost], [max_cost, 1], [max_cost, max_cost]][index],)

    # Each choice of the first step meets each choice of the last.
    @cases.family("ends", 4)
    def ends(random: Random, index: int) -> Input:
        first, last = [[1, 90], [90, 1]][index % 2], [[2, 80], [80, 2]][index // 2]
        return (first + random.ints(index + 1, 3, 20) + last,)

    # On a slope, the cheaper of the next two steps is always on the same side.
    @cases.family("slope", 4)
    def slope(random: Random, index: int) -> Input:
        cost = sorted(random.distinct(12 + index % 2, 100, 140))
        return (cost[::-1] if index >= 2 else cost,)

    @cases.family("hidden-route", 4)
    def hidden_route(random: Random, index: int) -> Input:
        return (with_route(random, (10 << index) + index, 20 * index, 30),)

    # Two routes tie until the far end, which no look at the next few steps can see.
    @cases.family("late-decision", 4)
    def late_decision(random: Random, index: int) -> Input:
        cost = [500] * (60 + index % 2)
        cost[index // 2] -= 1
        cost[-1 - index // 2] += 7
        return (cost,)

    # Zeros defeat a memo in which 0 means "unknown", and the largest total needs 19 bits.
    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        costs = [
            [0] * max_length,
            [max_cost] * max_length,
            random.ints(max_length, 0, max_cost),
            with_route(random, max_length - 1, 300, 200),
        ]
        return (costs[index],)

    @cases.sweep
    def one_cheap_route(random: Random) -> Input:
        return (with_route(random, random.between(3, 16), random.pick([0, 3, 400]), 300),)

    # One extra move costs more than any single step saves, so the lengths of the moves matter.
    @cases.sweep
    def nearly_level(random: Random) -> Input:
        low = random.pick([1, 4, 10, max_cost - 6])
        return (random.ints(random.between(3, 20), low, low + 6),)
