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
        [[0, 1], [0, 4], [0, 1], [2, 3]],  # the peak is the first moment alone
        [[max_time - 1, max_time], [5, max_time], [max_time - 1, max_time]],  # or the last
        [[1, 6], [3, 6], [6, 9], [6, 8], [8, 9]],  # two rooms get free at once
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

    # Hundreds of meetings start or end at one moment: too many for a set, or for a count of 8 bits.
    @cases.family("repeats", 2)
    def repeats(random: Random, index: int) -> Case:
        times = [[[3, 8]] * 256, [[0, 5], [5, 9], [2, 9], [9, 10]] * 300][index]
        return (random.shuffle(times),)

    # In any order, and now and then at the end of time.
    def arranged(random: Random, meetings: list[list[int]]) -> Case:
        shift = random.pick([0] * 14 + [90, max_time - max(end for _, end in meetings)])
        moved = sorted([start + shift, end + shift] for start, end in meetings)
        return (random.pick([moved, moved[::-1], *[random.shuffle(moved[:])] * 3]),)

    # Short meetings among long ones, where it matters which free room is taken.
    @cases.sweep
    def mixed_lengths(random: Random) -> Case:
        count = random.between(4, random.pick([8, 14, 30]))
        top = random.pick([count // 2, count, 3 * count])
        starts = random.ints(count, 0, top)
        return arranged(random, [[x, x + random.between(1, random.pick([2, top]))] for x in starts])

    # Every room is booked without a break, so one poor choice costs a room.
    def fully_booked(random: Random) -> list[list[int]]:
        top, meetings = random.between(5, 20), []
        for _ in range(random.between(2, 5)):
            times = [0, *sorted(random.distinct(random.between(0, 4), 1, top - 1)), top]
            meetings += [times[i : i + 2] for i in range(len(times) - 1)]
        return meetings

    @cases.sweep
    def no_room_to_spare(random: Random) -> Case:
        return arranged(random, fully_booked(random))

    # The peak lasts one moment: the first, the last or any.
    @cases.sweep
    def brief_peak(random: Random) -> Case:
        meetings = fully_booked(random)
        last = meetings[-1][1] - 1
        start = random.pick([0, last, random.between(0, last), random.between(0, last)])
        return arranged(random, [*meetings, [start, start + 1]])

    # The times grow with n, so that a visit to each moment of each meeting is quadratic.
    @cases.growth("long-meetings")
    def long_meetings(random: Random, n: int) -> Case:
        top = max_time * n // max_length
        return scattered(random, n, top, top // 2)

    # No room is ever free, so a search for one passes them all.
    @cases.growth("all-at-once")
    def no_free_room(random: Random, n: int) -> Case:
        return ([[start, start + n] for start in random.distinct(n, 0, n - 1)],)
