from tromino import Cases, Random


def runs(start: int, lengths: list[int]) -> list[int]:
    """One value is missing between each run and the next."""
    nums: list[int] = []
    for length in lengths:
        nums += range(start, start + length)
        start += length + 1
    return nums


def arranged(random: Random, nums: list[int]) -> list[int]:
    """In an order that makes runs grow at one end, or join late, or in any order."""
    rising = sorted(nums)
    orders = [rising, rising[::-1], rising[::2] + rising[1::2]]
    return random.pick(orders) if random.between(0, 2) == 0 else random.shuffle(nums)


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        arrays = [
            [0],
            [4, 4, 4],
            [0, -1],
            [max_value, min_value],
            [max_value - 1, min_value, max_value, max_value - 2],
            [min_value + 1, max_value, min_value],
        ]
        return (arrays[index],)

    # The longest run is the lowest, a middle one or the highest, and leads by one.
    @cases.family("narrow-lead", 6)
    def narrow_lead(random: Random, index: int) -> tuple[list[int]]:
        lengths = random.ints(4, 1, 2 << index)
        lengths.insert(2 * (index % 3), max(lengths) + 1)
        start = random.between(-20, 0) if index < 3 else random.between(min_value, max_value - 1000)
        return (random.shuffle(runs(start, lengths)),)

    @cases.family("repeats", 5)
    def repeats(random: Random, index: int) -> tuple[list[int]]:
        return (random.ints(10 << 2 * index, -3 << 2 * index, 3 << 2 * index),)

    @cases.family("far-apart", 1)
    def far_apart(random: Random, index: int) -> tuple[list[int]]:
        return ([2 * each for each in random.distinct(2000, min_value // 2, max_value // 2)],)

    @cases.family("one-run", 3)
    def one_run(random: Random, index: int) -> tuple[list[int]]:
        length = [1000, 1000, max_length][index]
        nums = runs(random.between(-length, 0), [length])
        return (random.shuffle(nums) if index == 2 else sorted(nums, reverse=index == 1),)

    def towards_zero(random: Random, sign: int) -> tuple[list[int]]:
        """A run that comes in order, with a copy of its end, 0, after each value."""
        length = random.between(max_length * 48 // 100, max_length * 49 // 100)
        return ([each for away in range(length, 0, -1) for each in (sign * away, 0)],)

    # A loop over the array walks the run again for each copy of the end that it starts from.
    @cases.family("repeated-start", 1)
    def repeated_start(random: Random, index: int) -> tuple[list[int]]:
        return towards_zero(random, 1)

    @cases.family("repeated-top", 1)
    def repeated_top(random: Random, index: int) -> tuple[list[int]]:
        return towards_zero(random, -1)

    # The same for both ends of a run that is not the longest, and so is never the best so far.
    @cases.family("repeated-ends-of-second", 1)
    def repeated_ends_of_second(random: Random, index: int) -> tuple[list[int]]:
        length = max_length // 5
        second = [each for value in range(length) for each in (value, 0, length - 1)]
        return (runs(-length - 2, [length + 1]) + second,)

    @cases.family("many-runs", 1)
    def many_runs(random: Random, index: int) -> tuple[list[int]]:
        return (random.ints(max_length, -30_000, 30_000),)

    # Runs of nearly one length defeat an early exit, and repeats spoil lengths kept at the ends.
    @cases.sweep
    def close_runs(random: Random) -> tuple[list[int]]:
        least = random.between(1, 6)
        nums = runs(random.between(-20, 5), random.ints(random.between(1, 4), least, least + 2))
        nums += [random.pick(nums) for _ in range(random.pick([0, 1, 2, 4, 8]))]
        return (arranged(random, nums),)

    # Repeats make up for the holes, so that a stretch has as many items as a run would.
    @cases.sweep
    def holes_and_repeats(random: Random) -> tuple[list[int]]:
        nums = runs(random.between(-15, 5), [random.between(5, 20)])
        for _ in range(random.between(1, 3)):
            nums[random.between(1, len(nums) - 2)] = random.pick(nums)
        return (arranged(random, nums),)

    # Two runs would be one, if values were known by a remainder, their low bits or their size.
    @cases.sweep
    def false_neighbours(random: Random) -> tuple[list[int]]:
        length = random.between(4, 10)
        start = random.pick([min_value, -length // 2, 0, 1, 2**24, max_value - length + 1])
        nums, cut = runs(start, [length]), random.between(1, length - 1)
        gap = random.pick([0, 2**8, 2**16, 2**20, 2**29, 10**5, 10**6, 10**9, 10**9 + 7])
        shift = -gap if start > 2**24 else gap
        return (arranged(random, nums[:cut] + [x + shift if gap else -x for x in nums[cut:]]),)

    # For a walk along the run from every value.
    @cases.growth("one-run")
    def shuffled_run(random: Random, n: int) -> tuple[list[int]]:
        return (random.shuffle(runs(0, [n])),)

    # For a walk along the run from every copy of an end.
    @cases.growth("repeated-ends")
    def repeated_ends(random: Random, n: int) -> tuple[list[int]]:
        run = runs(0, [n - n // 4 * 2])
        return (random.shuffle(run + [run[0], run[-1]] * (n // 4)),)
