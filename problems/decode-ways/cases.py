from tromino import Cases, Random, bilingual, require

Arguments = tuple[str]
INT_MAX = 2**31 - 1


def prefix_counts(s: str) -> list[int]:
    counts = [1]
    for i, digit in enumerate(s):
        paired = counts[i - 1] if i and "10" <= s[i - 1 : i + 1] <= "26" else 0
        counts.append(paired + (counts[i] if digit != "0" else 0))
    return counts


def decodable(random: Random, length: int, digits: str) -> str:
    s = ""
    while len(s) < length:
        longer = s + random.pick(digits)
        count = prefix_counts(longer)[-1]
        if count > INT_MAX:
            # The count only grows after a 1 or a 2, where a 0 is valid and lowers it again.
            s += "0"
        elif count:
            s = longer
    return s


def encoded(random: Random, letters: int) -> str:
    codes = [*range(1, 27), 1, 1, 2, 2, 7, 10, 10, 10, 20, 20, 20, 26]
    return "".join(str(random.pick(codes)) for _ in range(letters))


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")

    @cases.family("edge-codes", 8)
    def edge_codes(random: Random, index: int) -> Arguments:
        return (("10", "19", "26", "27", "30", "08", "200", "2101")[index],)

    @cases.family("decodable", 6)
    def mixed(random: Random, index: int) -> Arguments:
        length = (5, 9, 20, 50, max_length, max_length)[index]
        return (decodable(random, length, "00111122223456789"),)

    @cases.family("near-26", 2)
    def near_26(random: Random, index: int) -> Arguments:
        return (decodable(random, (12, max_length)[index], "22267"),)

    @cases.family("most-ways", 3)
    def most_ways(random: Random, index: int) -> Arguments:
        return (decodable(random, (45, 70, max_length)[index], "12"),)

    @cases.family("one-way", 2)
    def one_way(random: Random, index: int) -> Arguments:
        codes = (("10", "20"), ("34", "56", "78", "99"))[index]
        return ("".join(random.pick(codes) for _ in range(max_length // 2)),)

    @cases.family("one-bad-zero", 4)
    def one_bad_zero(random: Random, index: int) -> Arguments:
        before, flaw, after = ((0, "0", 40), (20, "00", 20), (15, "70", 60), (43, "30", 0))[index]
        return (decodable(random, before, "12") + flaw + decodable(random, after, "1258"),)

    # Every code is here, and those that end in a zero or lie near 26 are usual.
    @cases.sweep
    def message(random: Random) -> Arguments:
        return (encoded(random, random.between(3, 14)),)

    # The flaw may come after any number of valid zeros.
    @cases.sweep
    def one_flaw(random: Random) -> Arguments:
        s = encoded(random, random.between(3, 14))
        at = random.between(1, len(s))
        return (s[:at] + random.pick(("0", "0", "00", f"{random.between(3, 9)}0")) + s[at:],)

    # A run of ones and twos gives a Fibonacci number, and the digit that ends it decides which.
    @cases.sweep
    def runs(random: Random) -> Arguments:
        longest = random.pick((3, 6, 12, 40))
        lengths = random.ints(random.between(1, 2 if longest > 12 else 4), 1, longest)
        return ("".join(random.text(n, "12") + random.pick("0036789") for n in lengths),)

    # A table of prefixes or of suffixes must not overflow on its way to a smaller answer.
    @cases.promise
    def fits(s: str) -> None:
        most = max(max(prefix_counts(s[start:])) for start in range(len(s)))
        require(
            most <= INT_MAX,
            bilingual(
                "a substring has {0} decodings, which overflows 32 bits",
                "某个子串有 {0} 种解码方法，超出了 32 位整数的范围",
                most,
            ),
        )

    # The ways grow exponentially until they nearly fill 32 bits. The threes add none.
    @cases.growth("most-ways")
    def ones_then_threes(random: Random, n: int) -> Arguments:
        return (("1" * min(n, 44)).ljust(n, "3"),)

    # Every way fails at the last digit, and a memo may take 0 for "not known yet".
    @cases.growth("dead-end")
    def dead_end(random: Random, n: int) -> Arguments:
        return (ones_then_threes(random, n - 2)[0] + "30",)
