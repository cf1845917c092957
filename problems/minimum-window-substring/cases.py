from collections import Counter

from tromino import Cases, Random, bilingual, require

Input = tuple[str, str]


def shortest_windows(s: str, t: str) -> list[tuple[int, int]]:
    """The start and the end of each, from left to right."""
    needed, missing, start = Counter(t), len(t), 0
    windows = []
    for end, letter in enumerate(s, 1):
        missing -= needed[letter] > 0
        needed[letter] -= 1
        if missing == 0:
            while needed[s[start]] < 0:
                needed[s[start]] += 1
                start += 1
            windows.append((start, end))
    least = min((end - start for start, end in windows), default=0)
    return [(start, end) for start, end in windows if end - start == least]


def shuffled(random: Random, text: str) -> str:
    return "".join(random.shuffle(list(text)))


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    # Lower case first, since the order of the letters decides the draws.
    all_letters = cases.chars("s").swapcase()

    def untied(s: str, t: str) -> Input:
        """Spoils each shortest window after the first, with a letter that t lacks."""
        filler = min(set(all_letters) - set(t))
        letters = list(s)
        for _, end in shortest_windows(s, t)[1:]:
            letters[end - 1] = filler
        return "".join(letters), t

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ("z", "Z"),
            ("zA", "Az"),
            ("qqq", "q"),
            ("qr", "qrq"),
            ("xxxxy", "yx"),
            ("xyyyy", "yx"),
        ]
        return inputs[index]

    @cases.family("mixed", 8)
    def mixed(random: Random, index: int) -> Input:
        alphabet = "aAzZ" if index % 2 else shuffled(random, all_letters)[: 3 + 3 * index]
        return untied(random.text(12 << index, alphabet), random.text(3 + index * index, alphabet))

    @cases.family("whole-string", 2)
    def whole_string(random: Random, index: int) -> Input:
        s = random.text([9, max_length][index], all_letters)
        return s, shuffled(random, s)

    @cases.family("one-short", 2)
    def one_short(random: Random, index: int) -> Input:
        s = random.text([15, 5000][index], "bBcd")
        return s, s[0] * (s.count(s[0]) + 1)

    # More copies of one letter than a cached boxed integer or a byte can count.
    @cases.family("high-counts", 1)
    def high_counts(random: Random, index: int) -> Input:
        return untied(random.text(3000, "mnN"), shuffled(random, "m" * 300 + "N" * 260))

    # Every window must reach the one Z, so a search from each start goes a long way.
    @cases.family("far-letter", 3)
    def far_letter(random: Random, index: int) -> Input:
        rest = random.text(max_length - 3, "abcde")
        return [(f"ab{rest}Z", "Zab"), (f"Z{rest}ab", "abZ"), (f"Ya{rest}Z", "ZY")][index]

    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> Input:
        t = random.text([60, 30_000][index], all_letters[1:])
        return untied(random.text(max_length, all_letters), t)

    # t needs more of one letter than 16 bits can count, and the window must drop a long surplus.
    @cases.family("one-common-letter", 1)
    def one_common_letter(random: Random, index: int) -> Input:
        needed = 2**16 + random.between(1, 99)
        return "k" * (max_length - 2) + "xK", "k" * needed + "K"

    # Copies of t, each with a few letters put in or one left out, so that windows nearly tie.
    @cases.sweep
    def close_windows(random: Random) -> Input:
        few = shuffled(random, all_letters)[: random.between(3, 5)]
        t = random.text(random.between(2, 6), few[1:])
        parts = [
            shuffled(random, t[random.pick([0, 0, 1]) :] + random.text(random.between(0, 3), few))
            + few[0] * random.between(0, 2)
            for _ in range(random.between(2, 4))
        ]
        return untied("".join(parts), t)

    # Runs of spare letters, which the start must pass in one move.
    @cases.sweep
    def spare_runs(random: Random) -> Input:
        few = shuffled(random, all_letters)[: random.between(2, 4)]
        s = "".join(random.pick(few) * random.between(1, 5) for _ in range(random.between(3, 9)))
        return untied(s, shuffled(random, s)[: random.between(2, 7)])

    # Letters that a table may confuse: the two cases, and the ends of both ranges.
    @cases.sweep
    def both_cases(random: Random) -> Input:
        few = random.pick(["az", "ag", "tz", random.text(2, all_letters)])
        few += few.swapcase()
        s = random.text(random.between(5, 24), few)
        return untied(s, random.text(random.between(2, 6), few))

    # A window has the sum of codes that t has, or its set of letters, but does not cover it.
    @cases.sweep
    def false_cover(random: Random) -> Input:
        start = random.between(0, 22)
        a, b, c, d = all_letters[start : start + 4]
        t, decoy = random.shuffle(random.pick([[a + d, b + c], [a + a + b, a + b + b]]))
        parts = [decoy, shuffled(random, t + "Q"), random.text(random.between(0, 4), a + b + c + d)]
        return untied("Q".join(random.shuffle(parts)[: random.between(2, 3)]), t)

    @cases.promise
    def one_answer(s: str, t: str) -> None:
        windows = (s[start:end] for start, end in shortest_windows(s, t))
        first = next(windows, "")
        require(
            all(each == first for each in windows),
            bilingual("two different windows are shortest", "最短的窗口不唯一"),
        )

    # A search from each start goes to the end, and then the window shrinks all the way.
    @cases.growth("far-letter")
    def last_letter_needed(random: Random, n: int) -> Input:
        return random.text(n - 2, "ab") + "aZ", "Za"

    # Many long windows cover t, so reading each of them, or t for each of them, is quadratic.
    @cases.growth("long-windows")
    def long_windows(random: Random, n: int) -> Input:
        return "a" * n, "a" * (n // 2)
