from tromino import Cases, Random

Case = tuple[list[list[int]]]


def scattered(random: Random, count: int, top: int, longest: int) -> Case:
    starts = random.ints(count, 0, top - longest)
    return ([[start, start + random.between(1, longest)] for start in starts],)


def define(cases: Cases) -> None:
    max_length = cases.high("len(intervals)")
    max_time = cases.high("intervals[i][j]")

    traps = [
        [[0, max_time]],
        [[max_time - 1, max_time], [0, 1]],
        [[0, 50], [3, 4], [6, 8], [20, 21]],  # one overlaps many that are apart
        [[1, 4], [2, 4], [3, 4], [9, 10]],  # the peak is over before the last starts
        [[1, 5], [2, 30], [3, 31], [5, 9]],  # the free room is not the last one used
        [[0, 3], [0, 5], [6, 8], [4, 9]],  # first fit in order of end takes three rooms
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Case:
        return (traps[index],)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> Case:
        return scattered(random, 4 + 5 * index, 12 + 6 * index, 4 + 2 * index)

    # Each room is booked without a break, so every end but the last is a tie.
    @cases.family("back-to-back", 4)
    def back_to_back(random: Random, index: int) -> Case:
        plans = [(1, 6, 20), (4, 5, 12), (1, max_length, max_time), (100, 100, 500)]
        rooms, each, top = plans[index]
        meetings = []
        for _ in range(rooms):
            times = [0, *sorted(random.distinct(each - 1, 1, top - 1)), top]
            meetings += [times[i : i + 2] for i in range(each)]
        random.shuffle(meetings)
        return (meetings,)

    @cases.family("large", 3)
    def large(random: Random, index: int) -> Case:
        return scattered(random, max_length, max_time, [100, 10_000, max_time // 2][index])

    @cases.family("all-at-once", 1)
    def all_at_once(random: Random, index: int) -> Case:
        starts = random.ints(max_length, 0, 999)
        return ([[start, max_time - random.between(0, 999)] for start in starts],)
