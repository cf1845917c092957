from tromino import Cases, Random

Input = tuple[list[int], int]

# Every pos for 1 to 4 nodes.
TINY = [(length, pos) for length in range(1, 5) for pos in range(-1, length)]


def define(cases: Cases) -> None:
    longest, least, most = cases.high("len(head)"), cases.low("head.val"), cases.high("head.val")

    @cases.family("tiny", len(TINY))
    def tiny(random: Random, index: int) -> Input:
        length, pos = TINY[index]
        return random.distinct(length, -9, 9), pos

    @cases.family("all-equal", 3)
    def all_equal(random: Random, index: int) -> Input:
        return random.ints(1, -9, 9) * 9, [-1, 3, 8][index]

    @cases.family("looks-periodic", 2)
    def looks_periodic(random: Random, index: int) -> Input:
        return random.distinct(3, -9, 9) * 5, [-1, 9][index]

    @cases.family("longest", 5)
    def longest_lists(random: Random, index: int) -> Input:
        pos = [0, 1, longest // 2, longest // 2 + 1, longest - 7][index]
        return random.distinct(longest, least, most), pos

    @cases.family("long-with-repeats", 2)
    def long_with_repeats(random: Random, index: int) -> Input:
        return random.ints(longest - 1, 0, 1), [-1, longest // 3][index]

    # For a second phase that works only if the cycle is longer, or shorter, than the way to it.
    @cases.sweep
    def any_entry(random: Random) -> Input:
        reaches = (3, 8, 25) if random.between(0, 19) else (5, 300)
        before, cycle = (random.between(0, random.pick(reaches)) for _ in range(2))
        return random.distinct(before + cycle, 0, before + cycle), before if cycle else -1

    # For comparing values: the nodes before the entry look like those at the end of the cycle.
    @cases.sweep
    def false_entry(random: Random) -> Input:
        choices = random.pick(((0, 1), (-1, 0, 1), (least, 0, most), range(10)))
        period = [random.pick(choices) for _ in range(random.between(1, 4))]
        values = random.ints(random.between(0, 3), 2, 9) + period * random.between(2, 4)
        return values, random.pick((-1, len(values) - len(period), random.pick(range(len(values)))))

    # The cycle and the way to it are long, for a walk round the cycle from each node before it.
    @cases.growth("long-cycle")
    def long_cycle(random: Random, n: int) -> Input:
        return random.ints(n, least, most), n // 3

    @cases.growth("no-cycle")
    def no_cycle(random: Random, n: int) -> Input:
        return random.ints(n, least, most), -1
