from tromino import Cases, Random

Arguments = tuple[list[int], int]


def define(cases: Cases) -> None:
    max_coins = cases.high("len(coins)")
    max_coin = cases.high("coins[i]")
    max_amount = cases.high("amount")
    nearly_max = max_amount * 9 // 10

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
        coins = [factor * each for each in random.distinct(max_coins, 1, 60)]
        return coins, factor * random.between(nearly_max // factor, (max_amount - 10) // factor) + 1

    @cases.family("one-coin", 2)
    def one_coin(random: Random, index: int) -> Arguments:
        coin = random.between(2, max_amount - 1)
        return [coin], coin - index

    @cases.family("many-coins", 4)
    def many_coins(random: Random, index: int) -> Arguments:
        coins = random.distinct(max_coins, 2, (20, 200, 500, 4000)[index])
        return coins, random.between(nearly_max, max_amount)

    @cases.family("close-together", 2)
    def close_together(random: Random, index: int) -> Arguments:
        lowest = random.between(300, 450)
        coins = random.distinct(max_coins, lowest, lowest + max_coins - 1 + 10 * index)
        return coins, random.between(nearly_max, max_amount)

    @cases.family("huge-coin", 2)
    def huge_coin(random: Random, index: int) -> Arguments:
        coins = [max_coin, *random.distinct(1 + 2 * index, 1, 9)]
        return random.shuffle(coins), random.between(50, 5000)
