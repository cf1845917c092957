from tromino import Cases, Random

Arguments = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def rising(random: Random, count: int) -> list[int]:
        return sorted(random.distinct(count, min_value, max_value))

    @cases.family("small", 6)
    def small(random: Random, index: int) -> Arguments:
        return (random.ints(2 + 3 * index, -9, 9),)

    @cases.family("monotonic", 2)
    def monotonic(random: Random, index: int) -> Arguments:
        return (rising(random, max_length)[:: (1, -1)[index]],)

    @cases.family("plateaus", 2)
    def plateaus(random: Random, index: int) -> Arguments:
        return (sorted(random.ints((12, max_length)[index], -3, (3, 200)[index])),)

    @cases.family("nearly-sorted", 2)
    def nearly_sorted(random: Random, index: int) -> Arguments:
        return ([i + random.between(-8, 8) for i in range((60, max_length)[index])],)

    # The best subsequence ends well before the array does, or starts well after.
    @cases.family("two-runs", 2)
    def two_runs(random: Random, index: int) -> Arguments:
        nums, cut = rising(random, 300), (100, 200)[index]
        return (nums[cut:] + nums[:cut],)

    @cases.family("blocks", 2)
    def blocks(random: Random, index: int) -> Arguments:
        nums, size = rising(random, 1000), random.between(5, 40)
        flipped = [value for at in range(0, 1000, size) for value in nums[at : at + size][::-1]]
        return (flipped[::-1] if index else flipped,)

    @cases.family("extreme-ends", 1)
    def extreme_ends(random: Random, index: int) -> Arguments:
        return ([min_value, *random.ints(20, min_value + 1, max_value - 1), max_value],)
