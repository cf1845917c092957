from tromino import Cases, Random


def runs(start: int, lengths: list[int]) -> list[int]:
    """One value is missing between each run and the next."""
    nums: list[int] = []
    for length in lengths:
        nums += range(start, start + length)
        start += length + 1
    return nums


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

    @cases.family("repeated-start", 1)
    def repeated_start(random: Random, index: int) -> tuple[list[int]]:
        length = random.between(45_000, 55_000)
        return (random.shuffle([0] * (max_length - length) + runs(0, [length])),)

    @cases.family("many-runs", 1)
    def many_runs(random: Random, index: int) -> tuple[list[int]]:
        return (random.ints(max_length, -30_000, 30_000),)
