from tromino import Cases, Random

Arguments = tuple[list[int], int]
# The sweep keeps only a few inputs with a larger amount.
SWEPT_AMOUNT = 100


def fewest_coins(coins: list[int]) -> dict[int, int]:
    """For each amount of the sweep that can be paid."""
    fewest = {0: 0}
    for total in range(1, SWEPT_AMOUNT + 1):
        if counts := [fewest[total - coin] for coin in coins if total - coin in fewest]:
            fewest[total] = min(counts) + 1
    return fewest


def scattered(random: Random) -> list[int]:
    lowest = random.between(7, 19)
    return [lowest, *sorted(random.distinct(random.between(3, 5), lowest + 1, 3 * lowest))]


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

    # The answer, or the depth at which a search fails, is as large as a careless "infinity".
    @cases.family("most-coins", 5)
    def most_coins(random: Random, index: int) -> Arguments:
        return (
            ([1], max_amount),
            ([max_coin, 1, max_amount + 1], max_amount),
            ([max_amount, 1], max_amount - 1),
            ([2], max_amount - 1),
            ([2, 3 + 2 * random.between(max_amount * 4 // 10, nearly_max // 2)], max_amount - 1),
        )[index]

    # The largest coin must not be used at all, however large the amount. One less cannot be paid.
    @cases.family("no-largest-coin", 3)
    def no_largest_coin(random: Random, index: int) -> Arguments:
        coin = random.between(90, 99)
        return (
            ([coin, coin + 1], coin * coin),
            ([coin + 1, coin], coin * coin - coin - 1),
            ([coin, 1, coin + 1], coin * (coin - 10)),
        )[index]

    # Just below or above a multiple of the lowest coin, a search with pruning tries nearly every
    # handful. The coins have no common factor that would settle it.
    @cases.family("hard-to-prune", 2)
    def hard_to_prune(random: Random, index: int) -> Arguments:
        lowest = random.between(340, 355)
        coins = random.distinct(max_coins, lowest, lowest + max_coins - 1)
        return coins, max_amount // lowest * lowest + (-1, 1)[index]

    # The large coins share a factor, so the last digits of a large amount take many of the odd one.
    @cases.family("one-odd-coin", 6)
    def one_odd_coin(random: Random, index: int) -> Arguments:
        factor = random.between(20, 60)
        coins = [factor - 1, *(factor * times for times in range(1, 2 + index % 3)), 4 * factor]
        amount = (factor - 1) * random.between(factor * 3 // 4, factor - 1)
        return random.shuffle(coins), amount + factor * random.between(0, 3)

    # The amounts that can be paid have gaps, which mislead nearly greedy rules.
    @cases.sweep
    def sparse(random: Random) -> Arguments:
        lowest = random.between(2, 14)
        coins = random.distinct(random.between(3, 6), lowest, lowest + random.pick((6, 12, 25)))
        return coins, random.between(2 * lowest, min(SWEPT_AMOUNT, 8 * lowest))

    # The large coins come close in far fewer steps, but the best way needs none of them.
    @cases.sweep
    def smallest_coins_only(random: Random) -> Arguments:
        coins = scattered(random)
        fewest, small = fewest_coins(coins), fewest_coins(coins[:2])
        amounts = [x for x in small if small[x] == fewest[x] > x // coins[-1] + 2]
        return random.shuffle(coins), random.pick(amounts or list(small))

    # One less takes fewer coins, which tempts a table that also keeps totals that fall short.
    @cases.sweep
    def cheaper_neighbour(random: Random) -> Arguments:
        coins = scattered(random)
        fewest = fewest_coins(coins)
        amounts = [x for x, count in fewest.items() if count > fewest.get(x - 1, count) > 1]
        return random.shuffle(coins), random.pick(amounts or list(fewest))

    # Sums of these overflow, and their low bits look like a small coin.
    @cases.sweep
    def some_too_large(random: Random) -> Arguments:
        coins = random.distinct(random.between(1, 4), 2, 12)
        for small in random.distinct(random.between(1, 3), 0, 9):
            coins.append(
                random.pick((2**8 + small, 2**16 + small, 2**30 + small, max_coin - small))
            )
        return random.shuffle(coins), random.between(1, 40)

    @cases.growth("small-coins")
    def small_coins(random: Random, n: int) -> Arguments:
        return random.shuffle(list(range(1, max_coins + 1))), n

    # The amount is odd, so every search fails. It is one less than an even n.
    @cases.growth("cannot-be-paid")
    def cannot_be_paid(random: Random, n: int) -> Arguments:
        return random.shuffle(list(range(2, 2 * max_coins + 1, 2))), n - 1 + n % 2
