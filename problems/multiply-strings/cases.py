from tromino import Cases, Random, bilingual, require

Input = tuple[str, str]
DIGITS = "0123456789"


def numeral(random: Random, length: int, digits: str = DIGITS) -> str:
    return random.pick(digits.replace("0", "")) + random.text(length - 1, digits)


def define(cases: Cases) -> None:
    max_length = cases.high("len(num1)")

    @cases.family("one-digit", 3)
    def one_digit(random: Random, index: int) -> Input:
        return [("4", "2"), ("9", "9"), ("5", "8")][index]

    @cases.family("zero", 3)
    def zero(random: Random, index: int) -> Input:
        long = numeral(random, max_length)
        return [("0", "0"), ("0", long), (long, "0")][index]

    @cases.family("mixed", 7)
    def mixed(random: Random, index: int) -> Input:
        lengths = [(2, 3), (5, 2), (7, 7), (11, 10), (19, 23), (1, max_length), (max_length, 2)]
        first, second = lengths[index]
        return numeral(random, first), numeral(random, second)

    # Zeros at the end of the product must stay, and zeros inside a factor still take a place.
    @cases.family("many-zeros", 4)
    def many_zeros(random: Random, index: int) -> Input:
        sparse = numeral(random, 30, "00007"), numeral(random, 25, "00003")
        return [("100", "1000"), ("2500", "40"), (str(2**90), str(5**90)), sparse][index]

    # The factors fit in an int or a 64-bit integer, but the product does not.
    @cases.family("past-a-type", 4)
    def past_a_type(random: Random, index: int) -> Input:
        factor = str((46341, 2**16, 3037000500, 2**32)[index])
        return factor, factor

    # One carry runs through the whole product.
    @cases.family("long-carry", 2)
    def long_carry(random: Random, index: int) -> Input:
        return [("3" * 40 + "4", "3"), ("7", str(10**60 // 7 + 1))][index]

    # Nines make the largest column sums, and a power of ten the shortest product.
    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return numeral(random, max_length), numeral(random, max_length)
        factor = ("9" * max_length, "1".ljust(max_length, "0"))[index - 1]
        return factor, factor

    @cases.sweep
    def few_kinds_of_digit(random: Random) -> Input:
        digits = random.pick(("01", "09", "9", "89", "025", "0001", DIGITS))
        first, second = random.ints(2, 1, random.pick((4, 12, 24)))
        return numeral(random, first, digits), numeral(random, second, digits)

    # A small change decides whether the product has one more digit.
    @cases.sweep
    def near_a_power_of_ten(random: Random) -> Input:
        first = numeral(random, random.between(1, 10))
        second = 10 ** (len(first) + random.between(0, 10)) // int(first) + random.between(0, 1)
        return first, str(second)

    @cases.promise
    def no_leading_zero(num1: str, num2: str) -> None:
        for name, text in (("num1", num1), ("num2", num2)):
            require(
                text == "0" or not text.startswith("0"),
                bilingual("{0} has a leading zero", "{0} 有前导零", name),
            )

    @cases.growth("no-zeros")
    def no_zeros(random: Random, n: int) -> Input:
        return numeral(random, n, "6789"), numeral(random, n, "6789")
