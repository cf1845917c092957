from tromino import Cases, Random, bilingual, require

Case = tuple[list[int]]


def without(random: Random, n: int, missing: int) -> Case:
    return ([value for value in random.distinct(n + 1, 0, n) if value != missing],)


def define(cases: Cases) -> None:
    max_n = cases.high("len(nums)")

    @cases.promise
    def in_range(nums: list[int]) -> None:
        require(
            max(nums) <= len(nums),
            bilingual("{0} exceeds the length of nums", "{0} 大于 nums 的长度", max(nums)),
        )

    sizes = [1, 2, 7, 64, max_n]

    @cases.family("lacks-zero", len(sizes))
    def lacks_zero(random: Random, index: int) -> Case:
        return without(random, sizes[index], 0)

    @cases.family("lacks-n", len(sizes))
    def lacks_n(random: Random, index: int) -> Case:
        return without(random, sizes[index], sizes[index])

    # The exclusive or of 0 to n depends on n modulo 4, so every remainder is here.
    @cases.family("lacks-another", 10)
    def lacks_another(random: Random, index: int) -> Case:
        n = [2, 3, 4, 9, 33, 255, 1000, *range(max_n - 3, max_n)][index]
        return without(random, n, random.between(1, n - 1))

    @cases.family("in-order", 2)
    def in_order(random: Random, index: int) -> Case:
        (nums,) = without(random, max_n, random.between(1, max_n - 1))
        return (sorted(nums, reverse=index == 1),)

    # Some lengths pass the 32 or 64 bits of a mask, and some the 8 bits of a counter.
    def some_input(random: Random) -> tuple[list[int], int]:
        is_long = random.between(0, 7) == 0
        n = random.pick((32, 64, 128, 256)) + random.between(-1, 1) if is_long else 0
        n = n or random.between(3, 24)
        missing = random.pick((0, 1, n - 1, n, *random.ints(4, 0, n)))
        return without(random, n, missing)[0], missing

    @cases.sweep
    def shuffled(random: Random) -> Case:
        return (some_input(random)[0],)

    # The order looks sorted, one way or the other, at least from its ends.
    @cases.sweep
    def nearly_sorted(random: Random) -> Case:
        nums = sorted(some_input(random)[0])
        first, last = sorted(random.ints(2, 0, len(nums)))
        turned = nums[:first] + nums[first:last][::-1] + nums[last:]
        return (random.pick((nums, turned, nums[first:] + nums[:first]))[:: random.pick((1, -1))],)

    # Marking in place goes wrong where the mark falls on 0, which has no sign, or on n.
    @cases.sweep
    def awkward_place(random: Random) -> Case:
        nums, missing = some_input(random)
        value, place = random.pick((min(nums), max(nums))), min(missing, len(nums) - 1)
        nums.remove(value)
        nums.insert(place, value)
        return (nums,)

    # Looking for each number in turn takes long from either end.
    @cases.growth("lacks-the-middle")
    def lacks_the_middle(random: Random, n: int) -> Case:
        return without(random, n, n // 2)
