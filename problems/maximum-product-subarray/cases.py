from tromino import Cases, Random, bilingual, require

Arguments = tuple[list[int]]
INT_MAX = 2**31 - 1


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def stretch(random: Random, length: int) -> list[int]:
        # It has no zero, so the magnitude of the whole bounds that of every part.
        nums, magnitude = [], 1
        for _ in range(length):
            factor = random.between(1, min(max_value, INT_MAX // magnitude))
            magnitude *= factor
            nums.append(factor * random.pick((-1, 1)))
        return random.shuffle(nums)

    @cases.family("small", 8)
    def small(random: Random, index: int) -> Arguments:
        return (random.ints(2 + index, -6, 4),)

    @cases.family("all-negative", 4)
    def all_negative(random: Random, index: int) -> Arguments:
        return (random.ints((2, 3, 8, 9)[index], min_value, -1),)

    @cases.family("zero-is-best", 2)
    def zero_is_best(random: Random, index: int) -> Arguments:
        return ([0 if i % 2 else random.between(min_value, -1) for i in range((2, 501)[index])],)

    # One negative value cuts the array, and the better side is the left or the right.
    @cases.family("one-negative", 2)
    def one_negative(random: Random, index: int) -> Arguments:
        nums = [*random.ints(2, 1, 3), random.between(min_value, -1), *random.ints(4, 2, max_value)]
        return (nums[::-1] if index else nums,)

    @cases.family("stretches", 4)
    def stretches(random: Random, index: int) -> Arguments:
        length, longest = ((15, 4), (80, 7), (1000, 12), (max_length, 6))[index]
        nums: list[int] = []
        while len(nums) < length:
            nums += [*stretch(random, random.between(0, longest)), 0]
        return (nums[:length],)

    @cases.family("no-zero", 4)
    def no_zero(random: Random, index: int) -> Arguments:
        return (stretch(random, (14, 300, max_length, max_length)[index]),)

    @cases.family("only-signs", 1)
    def only_signs(random: Random, index: int) -> Arguments:
        return ([-1] * random.between(max_length - 1000, max_length),)

    @cases.family("extreme-products", 2)
    def extreme_products(random: Random, index: int) -> Arguments:
        return (([10] * 9 + [2], [-2] * 31)[index],)

    # Each stretch must start afresh after a zero, whatever signs the one before it had.
    @cases.sweep
    def between_zeros(random: Random) -> Arguments:
        nums: list[int] = []
        for _ in range(random.between(2, 4)):
            nums += [random.pick((-3, -2, -1, -1, 1, 2, 3)) for _ in range(random.between(0, 6))]
            nums.append(0)
        return (nums[: len(nums) - random.between(0, 1)],)

    # An odd count of negative values: one end must go, and neither length nor sum says which.
    @cases.sweep
    def rival_ends(random: Random) -> Arguments:
        def positive() -> list[int]:
            return random.ints(random.between(0, 4), 1, random.pick((2, 4, max_value)))

        nums = positive()
        for _ in range(random.pick((1, 3, 3, 5))):
            nums += [random.between(-3, -1), *positive()[: 1 if len(nums) > 8 else None]]
        return (nums[:: random.pick((1, -1))],)

    # Products near the limit lose digits in a float, and overflow when two are multiplied.
    @cases.sweep
    def near_the_limit(random: Random) -> Arguments:
        nums = stretch(random, random.between(9, 18))
        if random.between(0, 1):
            nums += [0, *stretch(random, random.between(9, 18))]
        return (nums,)

    @cases.promise
    def fits(nums: list[int]) -> None:
        low = high = 1
        for value in nums:
            low, _, high = sorted((value, low * value, high * value))
            require(
                low >= -INT_MAX - 1 and high <= INT_MAX,
                bilingual(
                    "a subarray's product overflows 32 bits",
                    "某个子数组的乘积超出了 32 位整数的范围",
                ),
            )

    # No zero ends a product early.
    @cases.growth("no-zero")
    def one_stretch(random: Random, n: int) -> Arguments:
        return (stretch(random, n),)
