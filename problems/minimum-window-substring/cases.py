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

    @cases.promise
    def one_answer(s: str, t: str) -> None:
        windows = (s[start:end] for start, end in shortest_windows(s, t))
        first = next(windows, "")
        require(
            all(each == first for each in windows),
            bilingual("two different windows are shortest", "最短的窗口不唯一"),
        )
