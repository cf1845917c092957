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
