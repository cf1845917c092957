from tromino import Cases, Random

Input = tuple[list[int], int]


def straights(firsts: list[int], size: int) -> list[int]:
    return [card for first in firsts for card in range(first, first + size)]


def in_any_order(random: Random, hand: list[int]) -> list[int]:
    mixed = random.shuffle(hand[:])
    return random.pick([sorted(hand), sorted(hand, reverse=True), hand, mixed, mixed])


def define(cases: Cases) -> None:
    max_length = cases.high("len(hand)")
    max_card = cases.high("hand[i]")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([0], 1),
            ([7, 0, 7], 1),
            ([max_card, 0], 2),
            ([max_card, max_card - 3, max_card - 1, max_card - 2], 2),
            ([max_card - 2, max_card], 2),
            ([5, 5, 5, 5], 2),
            ([3, 3, 6], 3),
        ]
        return inputs[index]

    @cases.family("overlapping", 5)
    def overlapping(random: Random, index: int) -> Input:
        size = 2 + 3 * index
        return random.shuffle(straights(random.ints(3 << index, 0, 3 * size), size)), size

    # A card that moves by the size of a group leaves every remainder as frequent as it was.
    @cases.family("same-remainders", 4)
    def same_remainders(random: Random, index: int) -> Input:
        size = 3 + 2 * index
        hand = sorted(straights(random.ints(3 << index, 0, 2 * size), size))
        hand[-1] += size
        return random.shuffle(hand), size

    # Only the last card spoils the hand: it is missing, or it is one too many.
    @cases.family("left-over", 2)
    def left_over(random: Random, index: int) -> Input:
        return random.shuffle(list(range([39, 41][index]))), 8

    # The counts differ by 0, by 1, or by as much as a byte loses.
    @cases.family("high-counts", 3)
    def high_counts(random: Random, index: int) -> Input:
        low, high = [(300, 300), (301, 299), (258, 2)][index]
        return random.shuffle([70] * low + [71] * high), 2

    # The values are too far apart for a table, or for a walk through all that lie between them.
    @cases.family("far-apart", 2)
    def far_apart(random: Random, index: int) -> Input:
        hand = straights([0, *random.ints(40, 0, max_card - 9), max_card - 5], 5)
        hand[-1] += index
        return random.shuffle(hand), 5

    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        half = max_length // 2
        if index == 0:
            return random.shuffle(straights([max_card - max_length + 1], max_length)), max_length
        if index == 1:
            return random.shuffle(straights(random.ints(half, 0, max_card - 1), 2)), 2
        if index == 2:
            # A walk down to the start of the run is long from nearly every card.
            return list(range(max_length))[::-1], 2
        if index == 3:
            return random.shuffle(straights([0, half - 1], half)), half
        hand = sorted(straights(random.ints(max_length // 20, 0, 300), 20))
        hand[-1] += 20
        return random.shuffle(hand), 20

    def small_hand(random: Random) -> Input:
        size, reach = random.between(2, 5), random.pick([2, 4, 8, 16])
        low = random.pick([0, 0, 0, 7, 95, max_card - reach - size + 1])
        return straights(random.ints(random.between(2, 6), low, low + reach), size), size

    @cases.sweep
    def splits(random: Random) -> Input:
        hand, size = small_hand(random)
        return in_any_order(random, hand), size

    @cases.sweep
    def one_card_changed(random: Random) -> Input:
        hand, size = small_hand(random)
        at = random.between(0, len(hand) - 1)
        hand[at] = random.pick([random.pick(hand), hand[at] + random.pick([-1, 1, -size, size])])
        return in_any_order(random, hand), size

    # Two cards move in opposite directions, so the sum stays as it was.
    @cases.sweep
    def same_sum(random: Random) -> Input:
        hand, size = small_hand(random)
        up, down = random.distinct(2, 0, len(hand) - 1)
        shift = random.pick([1, size])
        hand[up] += shift
        hand[down] -= shift
        return in_any_order(random, hand), size

    # Spare cards lie above a run. A pass that takes one group for each card never gets to them.
    @cases.sweep
    def spare_cards(random: Random) -> Input:
        size = random.between(2, 4)
        run = list(range(1, size * random.between(1, 3) + 1))
        spare = random.ints(size, run[-1] - 1, run[-1] + 2)
        return in_any_order(random, run + spare), size

    # A search for the smallest card, once for each group, is quadratic.
    @cases.growth("pairs")
    def pairs(random: Random, n: int) -> Input:
        return random.shuffle(list(range(n))), 2 - n % 2

    # So is a look at a whole group from every value, even from one that is used up.
    @cases.growth("two-long-groups")
    def two_long_groups(random: Random, n: int) -> Input:
        return random.shuffle(list(range(n))), n if n % 2 else n // 2
