from collections import Counter, defaultdict
from itertools import pairwise
from string import ascii_uppercase

from tromino import Cases, Random, bilingual, require

Input = tuple[list[list[str]]]

START = "JFK"
TRAPS = [
    "JFK AAA",  # no ticket leaves the last airport
    "JFK ZZZ JFK",  # a round trip
    "JFK ZZZ JFK AAA",  # the smallest choice is a dead end
    "JFK AAA JFK ZZZ",  # the largest choice is a dead end
    "JFK ZZZ JFK AAA BBB AAA",  # the dead end has tickets that leave it
    "JFK AAA JFK AAA JFK BBB JFK",  # a repeated ticket is used twice before a larger one
    "JFK JFL JFK JFJ JFK JEZ JFK",  # the first letter does not decide the order
    "JFK AAA JFK BBB AAA CCC JFK",  # a later round trip crosses the first one
    "JFK BBB CCC BBB JFK AAA DDD EEE DDD AAA ABC",  # one dead end inside another
]


def airports(random: Random, count: int, letters: str = ascii_uppercase) -> list[str]:
    """Different names other than the start, in alphabetical order."""
    names: set[str] = set()
    while len(names) < count:
        names |= {random.text(3, letters)} - {START}
    return sorted(names)


def walk(random: Random, start: str, names: list[str], flights: int) -> list[str]:
    route = [start]
    while len(route) <= flights:
        name = random.pick(names)
        if name != route[-1]:
            route.append(name)
    return route


def tickets_of(random: Random, route: list[str]) -> Input:
    return (random.shuffle([[a, b] for a, b in pairwise(route)]),)


def round_trips(hub: str, names: list[str]) -> list[str]:
    return [airport for name in names for airport in (name, hub)]


def regions(random: Random, count: int, width: int, flights: int, letters: str) -> list[str]:
    """A route that never returns to a region, and leaves each by a flight to a smaller name."""
    names, route = airports(random, count * width, letters), [START]
    for _ in range(count):
        region = [route[-1], *(names.pop() for _ in range(width - 1))]
        route += [*walk(random, route[-1], region, flights)[1:], names.pop()]
    return route


def define(cases: Cases) -> None:
    max_tickets = cases.high("len(tickets)")

    @cases.promise
    def has_itinerary(tickets: list[list[str]]) -> None:
        # An itinerary exists if the counts fit and every ticket can be reached (Euler's theorem).
        arrivals, destinations = Counter([START]), defaultdict(list)
        for a, b in tickets:
            require(
                a != b,
                bilingual("a ticket leads from {0} to itself", "有一张机票的起点和终点都是 {0}", a),
            )
            arrivals[b] += 1
            destinations[a].append(b)
        for airport, onward in destinations.items():
            require(
                len(onward) <= arrivals[airport],
                bilingual(
                    "more tickets leave {0} than an itinerary from JFK can use",
                    "从 {0} 起飞的机票太多，从 JFK 出发的行程无法用完",
                    airport,
                ),
            )
        reached = [START]
        for airport in reached:
            reached.extend(destinations.pop(airport, []))
        require(
            not destinations,
            bilingual("some tickets cannot be reached from JFK", "有些机票的起点从 JFK 无法到达"),
        )

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Input:
        return tickets_of(random, TRAPS[index].split())

    @cases.family("walks", 6)
    def walks(random: Random, index: int) -> Input:
        count, flights = [(3, 8), (4, 12), (6, 20), (4, 40), (20, 80), (40, max_tickets)][index]
        return tickets_of(random, walk(random, START, [START, *airports(random, count)], flights))

    @cases.family("no-airport-twice", 2)
    def no_airport_twice(random: Random, index: int) -> Input:
        names = airports(random, [7, max_tickets][index])
        return tickets_of(random, [START, *random.shuffle(names)])

    @cases.family("two-airports", 2)
    def two_airports(random: Random, index: int) -> Input:
        return tickets_of(random, walk(random, START, [START, "KFJ"], [9, max_tickets][index]))

    # The smallest first flight strands a round trip. Backtracking then tries every order of the
    # trips from the hub, which are all different in one case and all the same in the other.
    @cases.family("stranded-trip", 2)
    def stranded_trip(random: Random, index: int) -> Input:
        trips = [20, (max_tickets - 3) // 2][index]
        hub, *names, last = airports(random, trips + 2)
        spokes = [names, names[:1] * trips][index]
        return tickets_of(random, [START, last, START, hub, *round_trips(hub, spokes)])

    @cases.family("one-way-regions", 3)
    def one_way_regions(random: Random, index: int) -> Input:
        count, width, flights = [(3, 3, 3), (12, 3, 4), (6, 8, max_tickets // 6 - 1)][index]
        return tickets_of(random, regions(random, count, width, flights, ascii_uppercase))

    # With more tickets, backtracking may take too long to show a wrong answer or to be compared.
    @cases.sweep_filter
    def few_tickets(tickets: list[list[str]]) -> bool:
        return len(tickets) <= 14

    # Few airports, with names that share letters and lie on both sides of JFK.
    @cases.sweep
    def any_walk(random: Random) -> Input:
        names = airports(random, random.between(2, 6), random.pick(["AZ", "FJK", ascii_uppercase]))
        return tickets_of(random, walk(random, START, [START, *names], random.between(2, 14)))

    # The flight out of each region tempts a greedy choice too early.
    @cases.sweep
    def early_exits(random: Random) -> Input:
        count, width, flights = random.between(2, 3), random.between(2, 4), random.between(2, 5)
        route = regions(random, count, width, flights, "AJZ")
        return tickets_of(random, route[: random.between(5, 15)])

    # Round trips inside round trips, which must each be put in at the right visit.
    @cases.sweep
    def nested_trips(random: Random) -> Input:
        names = random.shuffle(airports(random, 6, "AFJKZ"))
        route = [START, *names[: random.between(0, 2)]]
        for _ in range(random.between(2, 4)):
            at = random.between(0, len(route) - 1)
            stops = random.shuffle([name for name in names if name != route[at]])
            route[at:at] = [route[at], *stops[: random.between(1, 2)]]
        return tickets_of(random, route)

    # One airport has half of the tickets, so a scan for the smallest of them is quadratic.
    @cases.growth("one-hub")
    def one_hub(random: Random, n: int) -> Input:
        route = [START, *round_trips(START, airports(random, n // 2 + 1))]
        return tickets_of(random, route[: n + 1])

    # A search for the way back from each flight is quadratic.
    @cases.growth("long-walk")
    def long_walk(random: Random, n: int) -> Input:
        return tickets_of(random, walk(random, START, [START, *airports(random, n // 4 + 1)], n))
