from math import log10

from tromino import Cases, Random, bilingual, require

Input = tuple[float, int]


def near_one(random: Random, n: int) -> float:
    """A base whose n-th power is neither tiny nor huge, so that a wrong exponent shows."""
    distance = random.pick((-1, 1)) * random.between(500, 5000) / (1000 * max(10, abs(n)))
    return round(1 + distance, len(str(abs(n))) + 3)


def define(cases: Cases) -> None:
    min_x, max_x = float(cases.low("x")), float(cases.high("x"))
    min_n, max_n = cases.low("n"), cases.high("n")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [(-7.25, 0), (0.0, 3), (max_x, 2), (min_x, 1), (min_x, -1), (0.01, -2), (-3.0, 6)]
        return inputs[index]

    @cases.family("mixed", 7)
    def mixed(random: Random, index: int) -> Input:
        n = random.between(3 << 3 * index, 6 << 3 * index) * (-1) ** index
        return near_one(random, n) * random.pick((-1, 1)), n

    # Only the sign is in doubt, and it shows an exponent that is off by one.
    @cases.family("one-or-minus-one", 5)
    def one_or_minus_one(random: Random, index: int) -> Input:
        return [(-1.0, 4), (1.0, min_n), (-1.0, min_n), (-1.0, min_n + 1), (-1.0, max_n)][index]

    # The squares of the base overflow or vanish, but the answer is simply 0.
    @cases.family("vanishing", 4)
    def vanishing(random: Random, index: int) -> Input:
        return [(3.0, -1500), (3.0, min_n), (-0.5, max_n), (0.0, max_n)][index]

    # No shortcut applies, and a float of 32 bits cannot tell the base from 1.
    @cases.family("huge-exponent", 4)
    def huge_exponent(random: Random, index: int) -> Input:
        n = (max_n, min_n, 2**30, -random.between(2**30, max_n))[index]
        return near_one(random, n) * (-1) ** index, n

    @cases.sweep
    def short_decimals(random: Random) -> Input:
        x = random.between(-400, 400) / random.pick((10, 100, 100, 1000))
        return x, random.between(-12, 12)

    @cases.sweep
    def any_exponent(random: Random) -> Input:
        reach = 2 ** random.between(3, 31)
        n = random.between(-reach, reach)
        return near_one(random, n) * random.pick((-1, 1)), n

    # These exponents have one bit set, or nearly all, or lie just past a narrow type.
    @cases.sweep
    def near_a_power_of_two(random: Random) -> Input:
        n = random.pick((-1, 1)) * 2 ** random.between(2, 31) + random.between(-2, 2)
        return random.pick((1.0, near_one(random, n))) * random.pick((-1, 1)), n

    @cases.promise
    def defined_and_small(x: float, n: int) -> None:
        require(x != 0 or n > 0, bilingual("x is 0, but n is not positive", "x 是 0，n 却不是正数"))
        # The margin admits an answer of exactly 10^4, however the logarithm is rounded.
        require(
            x == 0 or n * log10(abs(x)) <= 4 + 1e-12,
            bilingual("the answer is not between -10^4 and 10^4", "答案不在 -10^4 到 10^4 之间"),
        )

    @cases.growth("near-one")
    def no_shortcut(random: Random, n: int) -> Input:
        return 1 + 1 / n, n
