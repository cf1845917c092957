from tromino import Cases, Random

Meetings = list[list[int]]
Case = tuple[Meetings]
# Comparing every pair is meant to pass, in Python too, so longer lists have many clashes.
MOST_APART = 2500


def apart(random: Random, count: int, top: int) -> Meetings:
    times = sorted(random.distinct(2 * count, 0, top))
    return [times[i : i + 2] for i in range(0, 2 * count, 2)]


def shuffled(random: Random, meetings: Meetings) -> Case:
    random.shuffle(meetings)
    return (meetings,)


def define(cases: Cases) -> None:
    max_length = cases.high("len(intervals)")
    max_time = cases.high("intervals[i][j]")

    traps: list[Meetings] = [
        [],
        [[0, max_time]],
        [[max_time - 1, max_time], [0, 1]],
        [[100, 200], [9, 20], [20, 100]],  # out of order if compared as text
        [[6, 9], [6, 9]],
        [[6, 9], [6, 7]],
        [[40, 41], [0, max_time]],
        [[0, 1], [7, 9], [0, 3], [4, 5]],  # the clash is at the first moment alone
        [[max_time - 1, max_time], [0, 1], [9, max_time], [2, 3]],  # or at the last
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Case:
        return (traps[index],)

    @cases.family("with-breaks", 5)
    def with_breaks(random: Random, index: int) -> Case:
        count, top = [(2, 9), (5, 20), (12, 60), (300, max_time), (MOST_APART, max_time)][index]
        return shuffled(random, apart(random, count, top))

    @cases.family("back-to-back", 3)
    def back_to_back(random: Random, index: int) -> Case:
        count, top = [(2, 9), (10, 30), (MOST_APART, max_time)][index]
        times = sorted(random.distinct(count + 1, 0, top))
        return shuffled(random, [times[i : i + 2] for i in range(count)])

    # One meeting overruns by 1: the first, the last but one, or any.
    @cases.family("one-clash", 6)
    def one_clash(random: Random, index: int) -> Case:
        count, top = (8, 40) if index < 3 else (MOST_APART, max_time)
        meetings = apart(random, count, top)
        late = [0, count - 2, random.between(0, count - 2)][index % 3]
        meetings[late][1] = meetings[late + 1][0] + 1
        return shuffled(random, meetings)

    @cases.family("crowded", 2)
    def crowded(random: Random, index: int) -> Case:
        starts = random.ints(max_length, 0, max_time - 5000)
        return ([[start, start + random.between(1, [200, 5000][index])] for start in starts],)

    # A count of 8 bits comes round to 0.
    @cases.family("all-equal", 1)
    def all_equal(random: Random, index: int) -> Case:
        return (apart(random, 1, 99) * 256,)

    # In order of time, with no clash, and with many meetings back to back.
    def tight(random: Random) -> Meetings:
        count, longest = random.between(3, random.pick([6, 12, 24])), random.pick([1, 3, 9, 40])
        meetings, end = [], 0
        for _ in range(count):
            start = end + random.pick([0, 0, 1, longest])
            end = start + random.between(1, longest)
            meetings.append([start, end])
        shift = random.pick([0] * 12 + [90, 990, 2**16 - end // 2, max_time - end])
        return [[start + shift, stop + shift] for start, stop in meetings]

    def in_any_order(random: Random, meetings: Meetings) -> Case:
        return (random.pick([meetings, meetings[::-1], *[random.shuffle(meetings[:])] * 4]),)

    @cases.sweep
    def no_clash(random: Random) -> Case:
        return in_any_order(random, tight(random))

    # Only one pair clashes, so it is missed unless just those two are compared.
    @cases.sweep
    def one_pair_clashes(random: Random) -> Case:
        meetings = tight(random)
        at = random.between(0, len(meetings) - 2)
        (start, end), (next_start, _) = meetings[at : at + 2]
        inner = sorted(random.distinct(2, start, end))
        meetings[at : at + 1] = random.pick(
            [[[start, next_start + 1]], [[start, end], inner], [[start, end], [start, end]]]
        )
        return in_any_order(random, meetings)

    # With no clash, no search can stop early.
    @cases.growth("no-clash")
    def all_apart(random: Random, n: int) -> Case:
        return shuffled(random, apart(random, n, max_time * n // max_length))

    @cases.growth("latest-first")
    def latest_first(random: Random, n: int) -> Case:
        return (sorted(all_apart(random, n)[0], reverse=True),)
