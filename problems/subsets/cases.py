from tromino import Cases, Random, bilingual, require

Input = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    # Values that code may take for "nothing chosen".
    @cases.family("one-value", 2)
    def one_value(random: Random, index: int) -> Input:
        return ([-index],)

    @cases.family("each-length", 8)
    def each_length(random: Random, index: int) -> Input:
        return (random.distinct(index + 2, min_value, max_value),)

    # Different subsets have the same sum, the same product or the same digits.
    @cases.family("alike-subsets", 3)
    def alike_subsets(random: Random, index: int) -> Input:
        return ([[1, 0, 10], [-1, 0, -10, 1, 10], [2, 3, 6, 5, -2, -3]][index],)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        rising = list(range(min_value, min_value + max_length))
        falling = list(range(max_value, max_value - max_length, -1))
        around_zero = random.distinct(max_length, -max_length // 2, max_length // 2)
        return ([rising, falling, around_zero][index],)

    # Opposite values meet in a table or a mask that is indexed by the absolute value.
    @cases.sweep
    def opposites(random: Random) -> Input:
        sizes = random.distinct(random.between(1, 2), 1, max_value)
        zero = [0] * random.between(0, 1)
        return (random.shuffle([*sizes, *zero, *(-size for size in sizes)]),)

    # The values are the indices, or close to them, so a mix-up of the two nearly works.
    @cases.sweep
    def like_indices(random: Random) -> Input:
        first = random.between(-1, 1)
        nums = list(range(first, first + random.between(2, 6)))
        i, j = random.distinct(2, 0, len(nums) - 1)
        nums[i], nums[j] = nums[j], nums[i]
        return (nums,)

    @cases.explainer
    def why_invalid(nums: list[int], subset: list[int]) -> None:
        for value in subset:
            require(value in nums, bilingual("{0} is not in nums", "nums 中没有 {0}", value))
            require(
                subset.count(value) == 1,
                bilingual("it holds {0} more than once", "其中 {0} 出现了不止一次", value),
            )
