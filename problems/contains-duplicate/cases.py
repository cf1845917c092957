from tromino import Cases, Random


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        arrays = [
            [0],
            [0, 0],
            [min_value, max_value],
            [max_value, min_value, max_value],
            [min_value, 1, min_value],
            # Equal as 32-bit floats.
            [max_value, max_value - 1],
            # Python gives these two one hash.
            [-1, -2],
        ]
        return (arrays[index],)

    @cases.family("distinct", 4)
    def distinct(random: Random, index: int) -> tuple[list[int]]:
        reach = max_value if index % 2 else 5 << 2 * index
        return (random.distinct(5 << 2 * index, -reach, reach),)

    @cases.family("one-repeat", 6)
    def one_repeat(random: Random, index: int) -> tuple[list[int]]:
        reach = max_value if index > 2 else 50
        nums = random.distinct(4 << index, -reach, reach)
        repeat = [min(nums), max(nums), random.pick(nums)][index % 3]
        nums.remove(repeat)
        return ([repeat, *nums, repeat],)

    # Distinct, but all in one slot of a table that is indexed by a remainder.
    @cases.family("same-remainder", 2)
    def same_remainder(random: Random, index: int) -> tuple[list[int]]:
        step = [2**20, 10**6][index]
        return ([step * each for each in random.distinct(40, -900, 900)],)

    @cases.family("thrice", 1)
    def thrice(random: Random, index: int) -> tuple[list[int]]:
        return (random.shuffle(random.distinct(6, -99, 99) * 3),)

    # No search can stop early: there is no repeat, or only in the last two places.
    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        nums = random.distinct(max_length, -max_length, max_length)
        if index:
            nums[-1] = nums[-2]
        return (nums,)

    @cases.family("all-equal", 1)
    def all_equal(random: Random, index: int) -> tuple[list[int]]:
        return ([random.between(1, 9)] * max_length,)
