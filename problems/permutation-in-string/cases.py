from math import comb

from tromino import Cases, Random

Input = tuple[str, str]


def shuffled(random: Random, text: str) -> str:
    return "".join(random.shuffle(list(text)))


def equal_power_sums(letters: str) -> tuple[str, str]:
    """For d + 2 letters in a row, two texts whose codes have equal sums of powers up to d."""
    runs = [letter * comb(len(letters) - 1, at) for at, letter in enumerate(letters)]
    return "".join(runs[::2]), "".join(runs[1::2])


def define(cases: Cases) -> None:
    max_length = cases.high("len(s2)")
    alphabet = cases.chars("s2")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ("z", "z"),
            ("a", "z"),
            ("az", "za"),
            ("qrq", "qr"),
            ("qq", "q"),
            ("xy", "yxww"),
            ("xy", "wwyx"),
            ("xy", "ywwx"),
        ]
        return inputs[index]

    @cases.family("planted", 4)
    def planted(random: Random, index: int) -> Input:
        few = shuffled(random, alphabet)[: 3 << index]
        s1 = random.text(5 << index, few)
        before, after = random.text(9 << index, few), random.text(4 << index, few)
        return s1, before + shuffled(random, s1) + after

    # Each copy has a foreign letter in it, so a window that is one too long covers s1.
    @cases.family("split", 2)
    def split(random: Random, index: int) -> Input:
        s1 = random.text([6, 80][index], alphabet[1:])
        copy = shuffled(random, s1)
        return s1, (copy[:3] + "a" + copy[3:] + "a") * 3

    # Counts past a byte, and past the boxed integers that Java caches.
    @cases.family("high-counts", 2)
    def high_counts(random: Random, index: int) -> Input:
        s1 = "m" * 300 + "n" * 280
        other = [s1, "m" * (300 + 256) + "n" * (280 - 256)][index]
        return shuffled(random, s1), "x" + shuffled(random, other) + "x"

    # The counts differ, but a number that sums them up does not.
    @cases.family("false-fingerprint", 3)
    def false_fingerprint(random: Random, index: int) -> Input:
        pairs = [
            equal_power_sums(alphabet[:9]),
            # A product of primes is 0 in 64 bits.
            (alphabet * 64 + "e", alphabet * 64 + "t"),
            # Counts that are packed into bytes carry over.
            ("a" * 256 + "c", "b" * 257),
        ]
        s1, s2 = pairs[index]
        return shuffled(random, s1), shuffled(random, s2)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        text = random.text(max_length - 1, alphabet[:-1]) + "z"
        return [(text, shuffled(random, text)), (text, "z"), ("z", text)][index]

    # Half the length makes the most work for a method that reads each window afresh. With one
    # common letter, it cannot leave a window early either.
    @cases.family("long-windows", 3)
    def long_windows(random: Random, index: int) -> Input:
        half = max_length // 2
        if index == 0:
            return "a" * (half - 1) + "b", "a" * max_length
        s2 = random.text(max_length - 1, alphabet[:-1]) + "z"
        return shuffled(random, s2[-half:] if index == 1 else s2[1 - half :] + "z"), s2

    # Copies of s1, most of them with one letter changed, added or left out.
    @cases.sweep
    def near_copies(random: Random) -> Input:
        few = shuffled(random, alphabet)[: random.between(2, 5)]
        s1 = random.text(random.between(2, 8), few)
        copies = [
            shuffled(random, s1[random.between(0, 1) :] + random.text(random.between(0, 1), few))
            + random.text(random.between(0, 2), few)
            for _ in range(random.between(1, 3))
        ]
        return s1, "".join(copies)

    # Runs take a count past the wanted one and back again.
    @cases.sweep
    def runs(random: Random) -> Input:
        few = shuffled(random, alphabet)[: random.between(2, 4)]
        s2 = "".join(random.pick(few) * random.between(1, 5) for _ in range(random.between(3, 8)))
        return shuffled(random, s2)[: random.between(2, 8)], s2

    # A decoy has the sum, the product or the packed counts of s1. A true copy may follow it.
    @cases.sweep
    def decoys(random: Random) -> Input:
        start = random.pick([0, random.between(0, 20)])
        letters = alphabet[start : start + random.between(3, 6)]
        base = random.pick([2, 3, 4, 8, 10, 16, 26, 31, 32])
        pairs = [
            equal_power_sums(letters),
            (letters[0] * base + letters[2], letters[1] * (base + 1)),
            random.pick([("dy", "nn"), ("bf", "cd"), ("aff", "bbi")]),
        ]
        shared, times = random.pick(["", letters]), random.between(1, 2)
        s1, decoy = random.shuffle([text * times + shared for text in random.pick(pairs)])
        return s1, shuffled(random, decoy) + random.pick(["", "z" + shuffled(random, s1)])

    @cases.growth("one-letter-short")
    def one_letter_short(random: Random, n: int) -> Input:
        return "a" * (n // 2 - 1) + "b", "a" * n

    @cases.growth("last-window")
    def last_window(random: Random, n: int) -> Input:
        s2 = random.text(n - 1, alphabet[:-1]) + "z"
        return shuffled(random, s2[n // 2 :]), s2
