from tromino import Cases, Random, bilingual, require

Input = tuple[list[int]]


def digits_of(number: int) -> Input:
    return ([int(digit) for digit in str(number)],)


def ending_in_nines(random: Random, length: int, nines: int) -> Input:
    """The carry passes exactly `nines` digits. Those that it does not reach are often 9 too."""
    digits = [random.pick((9, random.between(0, 9))) for _ in range(length - nines)]
    if digits:
        digits[-1] = random.between(0, 8)
        digits[0] = max(1, digits[0])
    return (digits + [9] * nines,)


def define(cases: Cases) -> None:
    max_length = cases.high("len(digits)")

    @cases.family("one-digit", 3)
    def one_digit(random: Random, index: int) -> Input:
        return ([(0, 8, 9)[index]],)

    @cases.family("all-nines", 4)
    def all_nines(random: Random, index: int) -> Input:
        return ([9] * (2, 10, 19, max_length)[index],)

    @cases.family("no-carry", 3)
    def no_carry(random: Random, index: int) -> Input:
        return ending_in_nines(random, (5, 25, max_length)[index], 0)

    @cases.family("carry-stops", 6)
    def carry_stops(random: Random, index: int) -> Input:
        short = [(2, 1), (6, 2), (12, 9), (45, 20)]
        longest = [(max_length, 1), (max_length, max_length - 1)]
        return ending_in_nines(random, *(short + longest)[index])

    # The sum starts with 9, but it needs no new place.
    @cases.family("nearly-all-nines", 4)
    def nearly_all_nines(random: Random, index: int) -> Input:
        return digits_of((8999, 9998, 9899, 9099)[index])

    # The sum is the first number that an int, a double or a 64-bit integer cannot hold.
    @cases.family("past-a-type", 4)
    def past_a_type(random: Random, index: int) -> Input:
        return digits_of((2**31 - 1, 2**53, 2**63 - 1, 2**64 - 1)[index])

    @cases.sweep
    def any_carry(random: Random) -> Input:
        length = random.between(1, random.pick((6, 22, 22, max_length)))
        return ending_in_nines(random, length, random.between(0, length))

    # Code that adds in blocks of digits may lose a block's leading zeros, or its carry.
    @cases.sweep
    def runs_of_zeros_and_nines(random: Random) -> Input:
        digits = [random.between(1, 9)]
        for _ in range(random.between(1, 4)):
            digits += [random.pick((0, 0, 9, 9, 8))] * random.between(1, 10)
        return (digits,)

    @cases.promise
    def no_leading_zero(digits: list[int]) -> None:
        require(
            digits[0] != 0 or len(digits) == 1,
            bilingual("digits has a leading zero", "digits 有前导零"),
        )

    @cases.growth("all-nines")
    def longest_carry(random: Random, n: int) -> Input:
        return ([9] * n,)
