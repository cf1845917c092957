from tromino import Cases, Random

Input = tuple[list[int]]


# Random stones nearly always end with 0 or 1, so most of these are made to end with more.
def define(cases: Cases) -> None:
    max_length, max_weight = cases.high("len(stones)"), cases.high("stones[i]")

    traps = [
        [max_weight],
        [7, 7],
        [1, max_weight],
        [5, 5, 5],  # one of three equal stones survives
        [9, 4, 9],  # a pair vanishes, and only one stone is left to take
        [10, 6, 4],  # the new stone ties with an old one
        [2, 3, 3, 10],  # the equal stones never meet
        [4, 5, 6, 7, 8],  # a free choice of pairs would leave nothing
        [3, 40, 31, 12, 7],  # the new stone belongs in the middle
        [max_weight] * (max_length - 1),
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Input:
        return (traps[index],)

    def with_giant(random: Random, count: int) -> list[int]:
        light = random.ints(count - 1, 1, max_weight // count)
        return random.shuffle([*light, random.between(sum(light), max_weight)])

    # The same stone takes part in every round.
    @cases.family("one-giant", 3)
    def one_giant(random: Random, index: int) -> Input:
        return (with_giant(random, [6, 17, max_length][index]),)

    def with_close_weights(random: Random, count: int) -> list[int]:
        spread = random.between(1, 60)
        lightest = random.between(spread, max_weight - spread)
        return random.ints(count, lightest, lightest + spread)

    # Each pair leaves only a crumb, and the crumbs then wear down the odd stone.
    @cases.family("close-weights", 3)
    def close_weights(random: Random, index: int) -> Input:
        return (with_close_weights(random, [7, 15, max_length - 1][index]),)

    @cases.family("in-order", 2)
    def in_order(random: Random, index: int) -> Input:
        weights = sorted(random.distinct(max_length, 1, max_weight))
        return (weights[:: [1, -1][index]],)

    @cases.sweep
    def heavy_survivor(random: Random) -> Input:
        make = random.pick([with_giant, with_close_weights])
        return (make(random, random.between(2, max_length)),)

    # Old and new stones tie all the time.
    @cases.sweep
    def few_weights(random: Random) -> Input:
        unit = random.pick([1, 1, 7, max_weight // 12])
        weights = random.ints(random.between(2, 4), 1, 12)
        return ([unit * random.pick(weights) for _ in range(random.between(3, max_length))],)

    # A new stone may belong anywhere in the order, and a wrong place changes the answer.
    @cases.sweep
    def many_scales(random: Random) -> Input:
        count = random.between(4, 12)
        return ([random.between(1, max_weight >> random.between(0, 4)) for _ in range(count)],)

    @cases.growth("any-weights")
    def any_weights(random: Random, n: int) -> Input:
        return (random.ints(n, 1, max_weight),)
