from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], list[int]]


def digits_of(number: int) -> list[int]:
    return [int(digit) for digit in reversed(str(number))]


def any_number(random: Random, length: int) -> list[int]:
    return [*random.ints(length - 1, 0, 9), random.between(1, 9)]


def define(cases: Cases) -> None:
    max_length = cases.high("len(l1)")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        pairs = [(0, 0), (0, 700), (4, 5), (3, 7), (9, 9), (1, 999), (2995, 5)]
        first, second = pairs[index]
        return digits_of(first), digits_of(second)

    # Each number fits in 32 bits, a double, 64 bits or 128 bits, and the sum does not.
    @cases.family("overflow", 5)
    def overflow(random: Random, index: int) -> Input:
        limit = 2 ** [31, 53, 63, 64, 128][index]
        return digits_of(limit - 1), digits_of(limit - 2)

    @cases.family("longest-carry", 4)
    def longest_carry(random: Random, index: int) -> Input:
        nines = [9] * max_length
        middle = random.ints(max_length - 2, 0, 9)
        inputs = [
            (nines, [1]),
            ([1], [*nines[1:], 8]),
            (nines, nines),
            ([3, *middle, 4], [7, *(9 - digit for digit in middle), 5]),
        ]
        return inputs[index]

    # Adding in blocks of digits must not lose the zeros at the top of a block.
    @cases.family("inner-zeros", 2)
    def inner_zeros(random: Random, index: int) -> Input:
        longer, shorter = digits_of(10 ** (max_length - 1) + 6), digits_of(10**40 + 7)
        return (shorter, longer) if index else (longer, shorter)

    # The sum is chosen first, with runs of 0 that a carry makes and runs of 9 that it just misses.
    @cases.sweep
    def round_sum(random: Random) -> Input:
        runs = [random.pick("009915") * random.between(1, 6) for _ in range(random.between(1, 4))]
        total = int("1" + "".join(runs))
        part = min(total, int(random.text(random.between(1, len(str(total))), "0123456789")))
        first, second = random.shuffle([part, total - part])
        return digits_of(first), digits_of(second)

    # A carry may or may not leave the shorter list, and then meets nines in the longer one.
    @cases.sweep
    def nines_after_the_shorter(random: Random) -> Input:
        length = random.between(1, 5)
        longer = random.ints(length, 0, 9) + [9] * random.between(1, 5)
        if random.between(0, 1):
            longer += any_number(random, random.between(1, 3))
        first, second = random.shuffle([any_number(random, length), longer])
        return first, second

    @cases.promise
    def no_leading_zero(l1: list[int], l2: list[int]) -> None:
        for name, digits in ("l1", l1), ("l2", l2):
            require(
                digits[-1] != 0 or len(digits) == 1,
                bilingual(
                    "{0} ends in 0, which is a leading zero", "{0} 以 0 结尾，即含有前导零", name
                ),
            )

    @cases.growth("random")
    def equal_lengths(random: Random, n: int) -> Input:
        return any_number(random, n), any_number(random, n)

    @cases.growth("all-carry")
    def all_carry(random: Random, n: int) -> Input:
        return [9] * n, [9] * n
