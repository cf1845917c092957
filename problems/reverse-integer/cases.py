from tromino import Cases, Random

Input = tuple[int]


def mirrored(number: int) -> int:
    return int(str(number)[::-1])


def define(cases: Cases) -> None:
    max_x = cases.high("x")

    @cases.family("short", 5)
    def short(random: Random, index: int) -> Input:
        return ((0, -7, 10, -36, 90109)[index],)

    @cases.family("many-zeros", 3)
    def many_zeros(random: Random, index: int) -> Input:
        return ((2 * 10**9, -1999999990, 1000000001)[index],)

    # Nine digits always fit, even if they compare as greater than the limit's digits.
    @cases.family("nine-digits", 2)
    def nine_digits(random: Random, index: int) -> Input:
        return ((999999999, -123456789)[index],)

    # The results of the greatest size that fit.
    @cases.family("just-fits", 2)
    def just_fits(random: Random, index: int) -> Input:
        return (mirrored(2147483641) * (-1) ** index,)

    # No result that passes a limit is nearer to it, since x itself must fit.
    @cases.family("just-overflows", 2)
    def just_overflows(random: Random, index: int) -> Input:
        return (mirrored(2147483651) * (-1) ** index,)

    # The first pair fits in 32 bits without a sign. The others wrap round and keep their sign.
    @cases.family("overflows", 6)
    def overflows(random: Random, index: int) -> Input:
        low = (2**31, 2**32 + 10**9, 2**33)[index // 2]
        result = 10 * random.between(low // 10 + 1, low // 10 + 10**8) + 1
        return (mirrored(result) * (-1) ** index,)

    @cases.family("ten-digits-fit", 2)
    def ten_digits_fit(random: Random, index: int) -> Input:
        return (mirrored(10 * random.between(10**8, max_x // 10) + 1) * (-1) ** index,)

    # The result starts as the limit does, so a comparison is decided at each place in turn.
    @cases.sweep
    def shares_a_prefix_with_the_limit(random: Random) -> Input:
        prefix = str(max_x)[: random.between(0, 9)]
        result = prefix + random.text(9 - len(prefix), "0123456789") + random.pick("112")
        return (int(result[::-1]) * random.pick((-1, 1)),)

    @cases.sweep
    def zeros_anywhere(random: Random) -> Input:
        digits = random.text(random.between(2, 10), random.pick(("01", "009", "0012", "000357")))
        return (int(digits) * random.pick((-1, 1)),)
