from tromino import Cases, Random

Arguments = tuple[list[int], int]


def define(cases: Cases) -> None:
    @cases.family("small", 6)
    def small(random: Random, index: int) -> Arguments:
        return random.distinct(2 + index // 2, 2, 15), random.between(1, 10 + 10 * index)

    # A few middle coins make the amount, while the largest leaves a remainder to pay in ones.
    @cases.family("greedy-trap", 3)
    def greedy_trap(random: Random, index: int) -> Arguments:
        middle = random.between(5 * 10**index, 9 * 10**index)
        return random.shuffle([1, middle, middle + 1]), (2 + index) * middle

    @cases.family("common-factor", 3)
    def common_factor(random: Random, index: int) -> Arguments:
        factor = (2, 3, 7)[index]
        coins = [factor * each for each in random.distinct(12, 1, 60)]
        return coins, factor * random.between(9000 // factor, 9990 // factor) + 1

    @cases.family("one-coin", 2)
    def one_coin(random: Random, index: int) -> Arguments:
        coin = random.between(2, 9999)
        return [coin], coin - index

    @cases.family("many-coins", 4)
    def many_coins(random: Random, index: int) -> Arguments:
        return random.distinct(12, 2, (20, 200, 500, 4000)[index]), random.between(9000, 10_000)

    @cases.family("close-together", 2)
    def close_together(random: Random, index: int) -> Arguments:
        lowest = random.between(300, 450)
        return random.distinct(12, lowest, lowest + 11 + 10 * index), random.between(9000, 10_000)

    @cases.family("huge-coin", 2)
    def huge_coin(random: Random, index: int) -> Arguments:
        coins = [2**31 - 1, *random.distinct(1 + 2 * index, 1, 9)]
        return random.shuffle(coins), random.between(50, 5000)
