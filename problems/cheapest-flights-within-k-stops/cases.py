from itertools import combinations, pairwise, permutations

from tromino import Cases, Random, bilingual, require

# The price of each flight, by its start and its end. The trip is from city 0 to city n - 1.
Prices = dict[tuple[int, int], int]
Input = tuple[int, list[list[int]], int, int, int]

TRAPS: list[Input] = [
    (2, [], 0, 1, 1),  # no flights
    (2, [[1, 0, 1]], 1, 0, 0),  # a direct flight has no stop
    (2, [[1, 0, 5]], 0, 1, 1),  # the only flight goes the wrong way
    (3, [[0, 1, 1], [1, 2, 1]], 0, 2, 0),  # one pass in this order takes two flights
    (3, [[1, 2, 1], [0, 1, 1], [0, 2, 9]], 0, 2, 1),  # the first trip to be found is dearer
    (3, [[0, 1, 3], [1, 0, 8], [1, 2, 4]], 0, 2, 2),  # the two directions differ
    (4, [[0, 1, 1], [1, 2, 1], [2, 0, 1], [3, 0, 1]], 0, 3, 3),  # a cycle that leads nowhere
    # The cheapest way to city 2 leaves too few flights.
    (5, [[0, 1, 1], [1, 2, 1], [0, 2, 5], [2, 3, 1], [3, 4, 1]], 0, 4, 2),
]


def renamed(random: Random, n: int, prices: Prices, k: int) -> Input:
    names = random.distinct(n, 0, n - 1)
    flights = [[names[a], names[b], price] for (a, b), price in prices.items()]
    return n, random.shuffle(flights), names[0], names[-1], k


def shortcuts(random: Random, n: int, reach: int, extra: int, step: int) -> Prices:
    """A line of cities, and flights that skip some at a higher price, or that lead back."""
    prices = {pair: random.between(1, step) for pair in pairwise(range(n))}
    for _ in range(min(extra, (n - 1) * (n - 2) // 2)):
        a = random.between(0, n - 2)
        b = min(n - 1, a + random.between(1, reach))
        if random.between(0, 4):
            prices.setdefault((a, b), (b - a) * step + random.between(0, 3 * step))
        else:
            prices.setdefault((b, a), random.between(1, step))
    return prices


def squares(n: int) -> Prices:
    """Each further flight that is allowed makes the trip to every far city cheaper."""
    return {(a, b): (b - a) ** 2 for a, b in combinations(range(n), 2)}


def define(cases: Cases) -> None:
    max_n = cases.high("n")
    min_price, max_price = cases.low("flights[i][2]"), cases.high("flights[i][2]")

    @cases.promise
    def simple_graph(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> None:
        require(src != dst, bilingual("src equals dst", "src 与 dst 相同"))
        seen = set()
        for a, b, _ in flights:
            require(
                a != b,
                bilingual("a flight leads from {0} to itself", "有一个航班的起点和终点都是 {0}", a),
            )
            require(
                (a, b) not in seen,
                bilingual(
                    "the flight from {0} to {1} is repeated", "从 {0} 到 {1} 的航班重复了", a, b
                ),
            )
            seen.add((a, b))

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Input:
        return TRAPS[index]

    # The largest answer, with one stop too few, just enough, and one to spare.
    @cases.family("line", 3)
    def line(random: Random, index: int) -> Input:
        flights = [[a, b, max_price] for a, b in pairwise(range(max_n))]
        return max_n, flights[:: -1 if index else 1], 0, max_n - 1, max_n - 3 + index

    @cases.family("shortcuts", 8)
    def with_shortcuts(random: Random, index: int) -> Input:
        n = [6, 8, 10, 12, 20, 40, 70, max_n][index]
        return renamed(random, n, shortcuts(random, n, 4, 3 * n, 10 << index // 2), n // 2)

    @cases.family("squares", 3)
    def square_prices(random: Random, index: int) -> Input:
        n, k = [(8, 2), (30, 12), (max_n, 70)][index]
        return renamed(random, n, squares(n), k)

    def any_prices(random: Random, n: int, count: int, highest: int) -> Prices:
        pairs = random.shuffle(list(permutations(range(n), 2)))[:count]
        return {(a, b): random.between(min_price, highest) for a, b in pairs}

    @cases.family("anywhere", 3)
    def anywhere(random: Random, index: int) -> Input:
        n, count, k = [(9, 30, 2), (40, 200, 3), (max_n, max_n * (max_n - 1) // 2, 2)][index]
        return renamed(random, n, any_prices(random, n, count, max_price), k)

    # No flight enters dst, so a search has no price to prune with, and cycles never run out.
    @cases.family("out-of-reach", 2)
    def out_of_reach(random: Random, index: int) -> Input:
        n, count = [(7, 15), (max_n, 20 * max_n)][index]
        return renamed(random, n, any_prices(random, n - 1, count, 100) | {(n - 1, 0): 1}, n - 1)

    # All the 3^32 trips tie, so a city must not be explored again at an equal price.
    @cases.family("layers", 1)
    def layers(random: Random, index: int) -> Input:
        pairs = [(a, b) for a, b in combinations(range(98), 2) if (b + 2) // 3 == (a + 2) // 3 + 1]
        return renamed(random, 98, dict.fromkeys(pairs, min_price), 32)

    # Trying every trip stays quick.
    @cases.sweep_filter
    def few_flights(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> bool:
        return len(flights) <= 36

    # The limit matters: cheap trips have many flights, and short ones are dear.
    @cases.sweep
    def price_or_stops(random: Random) -> Input:
        n = random.between(4, 11)
        extra, step = random.between(1, 2 * n), random.pick([1, 3, 10, 1000])
        prices = shortcuts(random, n, random.between(2, 4), extra, step)
        return renamed(random, n, prices, random.between(n // 4, n - 2))

    # Several ways into one city, and then a tail that needs some of the stops.
    @cases.sweep
    def shared_tail(random: Random) -> Input:
        head, tail = random.between(3, 7), random.between(1, 3)
        prices = shortcuts(random, head, head, 2 * head, random.pick([2, 9]))
        prices |= {(a, a + 1): random.between(1, 30) for a in range(head - 1, head + tail - 1)}
        return renamed(random, head + tail, prices, tail + random.between(0, head - 2))

    @cases.sweep
    def any_flights(random: Random) -> Input:
        n = random.between(3, 8)
        count, highest = random.between(n - 1, n * (n - 1) // 2), random.pick([2, 20, max_price])
        return renamed(random, n, any_prices(random, n, count, highest), random.between(0, n - 1))

    # Prices fall in every round, so no method can stop early.
    @cases.growth("squares")
    def falling_prices(random: Random, n: int) -> Input:
        return renamed(random, n, squares(n), n // 2)
