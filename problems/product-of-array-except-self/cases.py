from tromino import Cases, Random, bilingual, require

INT_MAX = 2**31 - 1


def running_products(nums: list[int]) -> list[int]:
    products = [1]
    for value in nums:
        products.append(products[-1] * value)
        require(
            -INT_MAX - 1 <= products[-1] <= INT_MAX,
            bilingual(
                "the product of a prefix or suffix overflows 32 bits",
                "某个前缀或后缀的乘积超出了 32 位整数的范围",
            ),
        )
    return products


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def factors(random: Random, length: int, largest: int = max_value) -> list[int]:
        """Values other than 0 whose whole product fits, and so does that of any of them."""
        nums, room = [], INT_MAX
        for _ in range(length):
            size = random.between(1, min(largest, room))
            room //= size
            nums.append(size * random.pick([-1, 1]))
        return random.shuffle(nums)

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        arrays = [
            [0, 0],
            [0, min_value],
            [min_value, max_value],
            [-1] * 5,
            [max_value] * 6 + [2, 1],
            # A result near 2^31 that a 32-bit float cannot hold.
            [29, 29, 29, 1, 29, 29, 29, -3],
        ]
        return (arrays[index],)

    @cases.family("no-zero", 6)
    def no_zero(random: Random, index: int) -> tuple[list[int]]:
        return (factors(random, 3 + index * index, 3 if index % 2 else max_value),)

    @cases.family("one-zero", 3)
    def one_zero(random: Random, index: int) -> tuple[list[int]]:
        nums = factors(random, random.between(4, 9))
        nums.insert([0, len(nums) // 2, len(nums)][index], 0)
        return (nums,)

    # Between two zeros anything may stand, since no prefix or suffix holds it without a zero.
    @cases.family("two-zeros", 3)
    def two_zeros(random: Random, index: int) -> tuple[list[int]]:
        middle = random.ints([0, 3, 500][index], 1, max_value)
        return ([*factors(random, 3), 0, *middle, 0, *factors(random, 3)],)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        # Few factors besides 1 and -1, so that the results are short to write.
        nums = [random.pick([-1, 1]) for _ in range(max_length)]
        planted = [[2, -3, 7], [0, 29, min_value, 17], []][index]
        places = random.distinct(len(planted), 0, max_length - 1)
        for place, value in zip(places, planted, strict=True):
            nums[place] = value
        return (nums,)

    # Multiplying afresh at each zero is slow, even if it stops at the first other zero.
    @cases.family("many-zeros", 1)
    def many_zeros(random: Random, index: int) -> tuple[list[int]]:
        quarter = [1] * (max_length // 4)
        return (quarter + [0] * (max_length // 2) + quarter,)

    # The lowest 32-bit integer is a result, though its absolute value does not fit.
    @cases.family("lowest-result", 2)
    def lowest_result(random: Random, index: int) -> tuple[list[int]]:
        return (random.shuffle([16] * 7 + [-8, index]),)

    # A count of zeros that is kept in a byte comes out as 0 or 1.
    @cases.family("byte-counts", 2)
    def byte_counts(random: Random, index: int) -> tuple[list[int]]:
        return (random.shuffle([0] * (256 + index) + [3, -7]),)

    # Products near the limit, which logarithms and reciprocals round wrongly.
    @cases.sweep
    def large_products(random: Random) -> tuple[list[int]]:
        nums = factors(random, random.between(5, 12), random.pick([7, 15, max_value, max_value]))
        return (random.shuffle(nums + [0] * random.pick([0, 0, 0, 1])),)

    # Repeated values and signs, with no zero, one or several.
    @cases.sweep
    def signs_and_zeros(random: Random) -> tuple[list[int]]:
        nums = factors(random, random.between(3, 24), random.between(1, 3))
        return (random.shuffle(nums + [0] * random.pick([0, 0, 1, 1, 2, 3])),)

    @cases.promise
    def products_fit(nums: list[int]) -> None:
        left = running_products(nums)
        right = running_products(nums[::-1])[::-1]
        for i in range(len(nums)):
            fits = -INT_MAX - 1 <= left[i] * right[i + 1] <= INT_MAX
            require(
                fits,
                bilingual(
                    "the result at index {0} overflows 32 bits",
                    "下标 {0} 处的结果超出了 32 位整数的范围",
                    i,
                ),
            )

    # No zero ends a product early.
    @cases.growth("no-zero")
    def only_signs(random: Random, n: int) -> tuple[list[int]]:
        return ([random.pick([-1, 1]) for _ in range(n)],)

    # For multiplying afresh at each zero, even if it stops at the first other zero.
    @cases.growth("many-zeros")
    def zeros_in_the_middle(random: Random, n: int) -> tuple[list[int]]:
        quarter = [1] * (n // 4)
        return (quarter + [0] * (n - 2 * len(quarter)) + quarter,)
