from math import comb

from tromino import Cases, Random, bilingual, require

Input = tuple[str, str]


def shuffled(random: Random, text: str) -> str:
    return "".join(random.shuffle(list(text)))


def repeated(text: str, length: int) -> str:
    return (text * (length // len(text) + 1))[:length]


def equal_power_sums(letters: str) -> tuple[str, str]:
    """For d + 2 evenly spaced letters, two texts whose codes have equal sums of powers up to d."""
    runs = [letter * comb(len(letters) - 1, at) for at, letter in enumerate(letters)]
    return "".join(runs[::2]), "".join(runs[1::2])


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    alphabet = cases.chars("s")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ("z", "z"),
            ("a", "z"),
            ("za", "az"),
            ("k", "kk"),
            ("kkkkk", "kk"),
            ("yxwwxy", "xy"),
            ("ywwx", "xy"),
            ("mnmmnnm", "m"),
        ]
        return inputs[index]

    @cases.family("planted", 4)
    def planted(random: Random, index: int) -> Input:
        few = shuffled(random, alphabet)[: 3 << index]
        p = random.text(4 << index, few)
        return "".join(random.text(gap, few) + shuffled(random, p) for gap in (0, 3, 0, 1, 7)), p

    # Every window of a repeated text matches, but for those that cover the one foreign letter.
    @cases.family("overlapping", 3)
    def overlapping(random: Random, index: int) -> Input:
        p = random.text([3, 8, 40][index], alphabet[1:6])
        return p * 2 + "a" + p * 2, shuffled(random, p)

    # Counts past a byte, and past the boxed integers that Java caches.
    @cases.family("high-counts", 2)
    def high_counts(random: Random, index: int) -> Input:
        p = "m" * 300 + "n" * 280
        return ["x" + shuffled(random, p) * 2, "m" * 600 + "n" * 600][index], shuffled(random, p)

    # The decoy's counts differ from those of p, but a number that sums them up does not.
    @cases.family("false-fingerprint", 4)
    def false_fingerprint(random: Random, index: int) -> Input:
        pairs = [
            equal_power_sums(alphabet[:9]),
            # A product of primes is 0 in 64 bits.
            (alphabet * 64 + "e", alphabet * 64 + "t"),
            # Counts that are packed into bytes carry over.
            ("a" * 256 + "c", "b" * 257),
            # Counts that are written with no separator run together.
            ("a" + "b" * 11, "a" * 11 + "b"),
        ]
        p, decoy = pairs[index]
        return shuffled(random, decoy) + "z" + shuffled(random, p), p

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        text = random.text(max_length, alphabet)
        return [(shuffled(random, text), text), (text[:5], text), ("q" * max_length, "q")][index]

    # Half the length makes the most work for a method that reads each window afresh.
    @cases.family("long-windows", 2)
    def long_windows(random: Random, index: int) -> Input:
        half = max_length // 2
        if index == 0:
            return "a" * (max_length - 1) + "b", "a" * (half - 1) + "b"
        p = random.text(half, alphabet)
        return p * 2, shuffled(random, p)

    # Copies of p, many of them with one letter changed, added or left out.
    @cases.sweep
    def near_copies(random: Random) -> Input:
        few = shuffled(random, alphabet)[: random.between(2, 5)]
        p = random.text(random.between(2, 7), few)
        copies = [
            shuffled(random, p[random.between(0, 1) :] + random.text(random.between(0, 1), few))
            for _ in range(random.between(2, 5))
        ]
        return "".join(copies), p

    # A chain of overlapping matches is broken by one letter, which p may or may not hold.
    @cases.sweep
    def broken_chain(random: Random) -> Input:
        few = shuffled(random, alphabet)[: random.between(2, 5)]
        p = random.text(random.between(2, 6), few[1:])
        s = repeated(p, random.between(len(p), 4 * len(p)))
        at = random.between(0, len(s))
        return s[:at] + random.pick(few) + s[at + random.between(0, 1) :], shuffled(random, p)

    # Runs take a count past the wanted one and back again.
    @cases.sweep
    def runs(random: Random) -> Input:
        few = shuffled(random, alphabet)[: random.between(2, 3)]
        s = "".join(random.pick(few) * random.between(1, 5) for _ in range(random.between(3, 8)))
        start = random.between(0, len(s) - 2)
        return s, shuffled(random, s[start : start + random.between(2, 8)])

    # The decoy has the power sums or the packed counts of p.
    @cases.sweep
    def decoys(random: Random) -> Input:
        start = random.pick([0, random.between(0, 20)])
        letters = alphabet[start : start + random.between(3, 6)]
        base = random.pick([2, 3, 4, 8, 10, 16, 26, 31, 32])
        packed = letters[0] * base + letters[2], letters[1] * (base + 1)
        p, decoy = random.shuffle(list(random.pick([equal_power_sums(letters), packed])))
        return shuffled(random, decoy) + random.pick(["", shuffled(random, p)]), p

    @cases.explainer
    def why_not(s: str, p: str, start: int) -> None:
        require(
            0 <= start <= len(s) - len(p),
            bilingual(
                "no substring of length {0} starts at index {1}",
                "没有从下标 {1} 开始、长度为 {0} 的子串",
                len(p),
                start,
            ),
        )
        window = s[start : start + len(p)]
        for letter in alphabet:
            require(
                window.count(letter) == p.count(letter),
                bilingual(
                    'the substring at index {0} has {1} of "{2}", but p has {3}',
                    '从下标 {0} 开始的子串有 {1} 个 "{2}"，而 p 有 {3} 个',
                    start,
                    window.count(letter),
                    letter,
                    p.count(letter),
                ),
            )

    @cases.growth("all-match")
    def all_match(random: Random, n: int) -> Input:
        p = random.text(n // 2, alphabet)
        return repeated(p, n), shuffled(random, p)

    @cases.growth("one-letter-short")
    def one_letter_short(random: Random, n: int) -> Input:
        return "a" * n, "a" * (n // 2 - 1) + "b"
