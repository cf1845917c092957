from collections.abc import Callable

from tromino import Cases, Random, bilingual, require

Grid = list[list[int]]
Arguments = tuple[Grid]

# The sweep has thousands of inputs, and the time for each more than doubles with every city.
MOST_SWEPT_CITIES = 7

TRAPS = [
    [[0, 1], [1, 0]],  # the smallest input
    [[0, 9, 1], [1, 0, 9], [9, 1, 0]],  # only one direction is short
    [[0, 1, 2], [2, 0, 1], [9, 2, 0]],  # the shortest path has a long way home
    [[0, 1, 9, 8], [1, 0, 7, 9], [9, 7, 0, 1], [8, 9, 1, 0]],  # two separate trips would be shorter
    [[0, 1, 1, 1], [1, 0, 9, 7], [1, 8, 0, 9], [1, 9, 6, 0]],  # so would passing city 0 again
]


def grid_of(n: int, length: Callable[[int, int], int]) -> Grid:
    return [[0 if a == b else length(a, b) for b in range(n)] for a in range(n)]


def uniform(random: Random, n: int, low: int, high: int) -> Grid:
    return grid_of(n, lambda a, b: random.between(low, high))


def on_a_map(random: Random, n: int, side: int) -> Grid:
    xs, ys = random.ints(n, 0, side), random.ints(n, 0, side)
    return grid_of(n, lambda a, b: 1 + abs(xs[a] - xs[b]) + abs(ys[a] - ys[b]))


def far_from_home(random: Random, n: int, far: int) -> Grid:
    """Every road to city 0 is longer than all the rest of a trip. So a search that only gives up
    when its path is longer than the best trip never gives up."""
    return grid_of(n, lambda a, b: random.between(1, 100) if b else far - random.between(0, 100))


def roads_of(tour: list[int]) -> list[tuple[int, int]]:
    return list(zip(tour, tour[1:] + tour[:1], strict=True))


def require_tour(tour: list[int], n: int) -> None:
    seen: dict[int, int] = {}
    for at, city in enumerate(tour):
        require(
            0 <= city < n,
            bilingual(
                "index {0} holds {1}, but the cities go from 0 to {2}",
                "下标 {0} 处是 {1}，但城市编号的范围是 0 到 {2}",
                at,
                city,
                n - 1,
            ),
        )
        require(
            at > 0 or city == 0,
            bilingual(
                "the trip must start with city 0, but starts with city {0}",
                "路线必须从城市 0 出发，实际从城市 {0} 出发",
                city,
            ),
        )
        require(
            (at, city) != (n, 0),
            bilingual(
                "city 0 is listed again at index {0}: leave the return to it out of the list",
                "下标 {0} 处再次列出了城市 0：回到起点的这一步不要写入列表",
                at,
            ),
        )
        require(
            city not in seen,
            bilingual(
                "city {0} is visited twice, at indices {1} and {2}",
                "城市 {0} 被访问了两次，分别在下标 {1} 和 {2} 处",
                city,
                seen.get(city),
                at,
            ),
        )
        seen[city] = at
    for city in range(n):
        require(city in seen, bilingual("city {0} is never visited", "没有访问城市 {0}", city))


def check(distance: Grid, tour: list[int], answer: list[int]) -> None:
    require_tour(tour, len(distance))
    length, best = (sum(distance[a][b] for a, b in roads_of(each)) for each in (tour, answer))
    if length < best:
        raise ValueError(f"the reference's trip has the length {best}, but another has {length}")
    require(
        length == best,
        bilingual(
            "this round trip has the length {0}, but the shortest has {1}",
            "这条回路的长度是 {0}，而最短回路的长度是 {1}",
            length,
            best,
        ),
    )


def define(cases: Cases) -> None:
    max_cities, max_distance = cases.high("rows(distance)"), cases.high("distance[i][j]")
    cases.checker(check)

    @cases.promise
    def zero_on_the_diagonal_only(distance: Grid) -> None:
        for a, row in enumerate(distance):
            require(
                row[a] == 0,
                bilingual("distance[{0}][{0}] must be 0", "distance[{0}][{0}] 必须是 0", a),
            )
            for b, length in enumerate(row):
                require(
                    length > 0 or a == b,
                    bilingual(
                        "distance[{0}][{1}] must be at least 1", "distance[{0}][{1}] 至少是 1", a, b
                    ),
                )

    @cases.sweep_filter
    def few_cities(distance: Grid) -> bool:
        return len(distance) <= MOST_SWEPT_CITIES

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Arguments:
        return (TRAPS[index],)

    @cases.family("one-way", 6)
    def one_way(random: Random, index: int) -> Arguments:
        n, longest = (max_cities, max_distance) if index == 5 else (4 + index, 30)
        return (uniform(random, n, 1, longest),)

    @cases.family("on-a-map", 3)
    def symmetric(random: Random, index: int) -> Arguments:
        return (on_a_map(random, (5, 8, max_cities - 1)[index], 10 ** (index + 1)),)

    @cases.family("all-equal", 2)
    def all_equal(random: Random, index: int) -> Arguments:
        return (grid_of((2, 6)[index], lambda a, b: max_distance),)

    # Every trip is longer than a careless "infinity", and many are close to the best.
    @cases.family("all-long", 2)
    def all_long(random: Random, index: int) -> Arguments:
        return (uniform(random, (5, max_cities)[index], max_distance - 50, max_distance),)

    @cases.family("far-from-home", 2)
    def hard_to_prune(random: Random, index: int) -> Arguments:
        return (far_from_home(random, (6, max_cities)[index], max_distance),)

    # One trip is far shorter than all others, but most cities have a shorter road that leaves it.
    @cases.family("hidden-trip", 2)
    def hidden_trip(random: Random, index: int) -> Arguments:
        n = (7, max_cities)[index]
        distance = uniform(random, n, 500, 900)
        tour = random.shuffle(list(range(n)))
        for at, (a, b) in enumerate(roads_of(tour)):
            distance[a][b] = random.between(10, 20)
            distance[a][tour[1] if at == 0 else tour[0]] = random.between(1, 9)
        return (distance,)

    @cases.sweep
    def any_lengths(random: Random) -> Arguments:
        longest = random.pick((2, 3, 9, 99))
        return (uniform(random, random.between(3, MOST_SWEPT_CITIES), 1, longest),)

    # The two directions of a trip would tie, but one road is longer in one of them.
    @cases.sweep
    def nearly_symmetric(random: Random) -> Arguments:
        distance = on_a_map(random, random.between(3, 6), 4)
        a, b = random.distinct(2, 0, len(distance) - 1)
        distance[a][b] += random.between(0, 2)
        return (distance,)

    # The longest length must not be taken for "no road".
    @cases.sweep
    def extreme_lengths(random: Random) -> Arguments:
        lengths = 1, 2, max_distance - 1, max_distance, max_distance
        return (grid_of(random.between(3, 5), lambda a, b: random.pick(lengths)),)

    @cases.growth("far-from-home")
    def growing(random: Random, n: int) -> Arguments:
        return (far_from_home(random, n, max_distance),)
