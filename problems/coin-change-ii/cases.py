from tromino import Cases, Random, bilingual, require

Input = tuple[int, list[int]]
MAX_ANSWER = 2**31 - 1


def ways_up_to(amount: int, coins: list[int]) -> list[int]:
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    return ways


def define(cases: Cases) -> None:
    max_amount = cases.high("amount")
    max_kinds, max_coin = cases.high("len(coins)"), cases.high("coins[i]")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            (0, [1]),
            (0, [max_coin, 2, 1]),
            (1, [max_coin]),
            (max_amount, [1]),
            (max_amount, [max_coin]),
            (max_amount - 1, [2]),
            (max_amount, [max_coin - 1, 1, max_coin]),
        ]
        return inputs[index]

    @cases.family("small", 5)
    def small(random: Random, index: int) -> Input:
        return random.between(10, 20 + 15 * index), random.distinct(2 + index, 1, 12)

    # A coin that does not fit comes before coins that do.
    @cases.family("too-large-first", 2)
    def too_large_first(random: Random, index: int) -> Input:
        amount = random.between(20, 40)
        return amount, [amount + 1, *random.distinct(2 + index, 2, 9), amount]

    # The last amount that two coins cannot make, and the first that they make in two ways.
    @cases.family("two-coins", 2)
    def two_coins(random: Random, index: int) -> Input:
        coin = random.between(55, 69)
        product = coin * (coin + 1)
        return [product - 2 * coin - 1, product][index], [coin + 1, coin]

    # The answer is as large as these coins allow: past the usual moduli, and too large to list.
    @cases.family("largest-answer", 3)
    def largest_answer(random: Random, index: int) -> Input:
        coins = [[1, 2, 3, 4, 5], random.distinct(9, 5, 60), list(range(1, 61))][index]
        ways = ways_up_to(max_amount, coins)
        fitting = [total for total, count in enumerate(ways) if count <= MAX_ANSWER]
        return max(fitting, key=lambda total: ways[total]), random.shuffle(coins)

    # The totals that are multiples of `factor` have more than 2^64 ways, but the amount is not one.
    # It has no way at all, or only ways with the one large coin.
    @cases.family("overflow-on-the-way", 4)
    def overflow_on_the_way(random: Random, index: int) -> Input:
        factor, kinds = [(2, 14), (3, 20), (7, 40), (2, max_kinds - 1)][index]
        amount = max_amount - 1
        coins = [factor * times for times in range(1, kinds + 1)]
        if index > 0:
            coins.append(amount - factor * random.between(40, 90))
        return amount, random.shuffle(coins)

    @cases.family("most-kinds", 2)
    def most_kinds(random: Random, index: int) -> Input:
        return max_amount, random.distinct(max_kinds, [800, 400][index], [2500, max_coin][index])

    @cases.sweep
    def few_small_coins(random: Random) -> Input:
        coins = random.distinct(random.between(2, 6), 1, random.pick([7, 12, 30]))
        return random.between(0, 60), coins

    # Many totals have no way, so a table has gaps.
    @cases.sweep
    def common_factor(random: Random) -> Input:
        factor = random.between(2, 6)
        coins = {factor * times for times in random.distinct(random.between(2, 4), 1, 8)}
        if random.between(0, 1):
            coins.add(random.between(1, 40))
        return random.between(1, 100), random.shuffle(sorted(coins))

    @cases.promise
    def answer_fits(amount: int, coins: list[int]) -> None:
        require(
            ways_up_to(amount, coins)[amount] <= MAX_ANSWER,
            bilingual("the answer is larger than 2³¹ - 1", "答案超过了 2³¹ - 1"),
        )

    # With small coins, a loop over the number of copies is quadratic.
    @cases.growth("small-coins")
    def small_coins(random: Random, n: int) -> Input:
        return n, [2, 1, 5, 3]
