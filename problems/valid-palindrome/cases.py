from string import ascii_letters, digits, punctuation

from tromino import Cases, Random

KEPT = ascii_letters + digits
NOISE = punctuation + " "


def disguised(random: Random, text: str, noise: int) -> str:
    parts = [random.pick([each.lower(), each.upper()]) for each in text]
    for _ in range(noise):
        place = random.between(0, len(parts) - 1)
        parts[place] = random.pick(NOISE) + parts[place]
    return "".join(parts)


def different(random: Random) -> str:
    """Two characters that count, and differ even in lower case."""
    return "".join(KEPT[each] for each in random.distinct(2, 26, len(KEPT) - 1))


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")

    @cases.family("corners", 11)
    def corners(random: Random, index: int) -> tuple[str]:
        texts = [
            "x",
            "~",
            "zZ",
            "a, ",
            " .ab",
            "09",
            "90 9",
            # Their codes differ by 32, as those of a letter's two cases do.
            "1Q",
            # The neighbours of the letters and digits in ASCII, and the symbols between Z and a.
            "/:@[`{k",
            "k\\]^_",
            NOISE,
        ]
        return (texts[index],)

    # Each end of each range of characters is the only thing that spoils the palindrome.
    @cases.family("range-ends", 6)
    def range_ends(random: Random, index: int) -> tuple[str]:
        half = random.text(2, "bcdwxy")
        return (half + half[::-1] + "azAZ09"[index],)

    @cases.family("palindromes", 5)
    def palindromes(random: Random, index: int) -> tuple[str]:
        half = random.text(2 << 2 * index, KEPT)
        return (disguised(random, half + random.text(index % 2, KEPT) + half[::-1], 3 << index),)

    @cases.family("one-mismatch", 4)
    def one_mismatch(random: Random, index: int) -> tuple[str]:
        outer, inner = random.text(3 << index, KEPT), random.text(index * 4, KEPT)
        first, second = different(random)
        text = outer + first + inner + inner[::-1] + second + outer[::-1]
        return (disguised(random, text, 3 << index),)

    # Half is noise, so that a copy which is rebuilt at each character still passes.
    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> tuple[str]:
        half = random.text(max_length // 4 - 1, KEPT)
        middle = different(random) if index else random.pick(KEPT) * 2
        return (disguised(random, half + middle + half[::-1], max_length // 2),)

    @cases.family("long-noise", 1)
    def long_noise(random: Random, index: int) -> tuple[str]:
        return (random.text(20_000, NOISE) + "Aa",)

    # A Thue-Morse string and its reverse share every polynomial hash modulo 2^64 with an odd base.
    @cases.family("same-hash", 2)
    def same_hash(random: Random, index: int) -> tuple[str]:
        text = "".join("ab"[bin(place).count("1") % 2] for place in range(2**11))
        return (text + text if index else text,)

    # The one mismatch is far from the ends and from the middle.
    @cases.family("deep-mismatch", 1)
    def deep_mismatch(random: Random, index: int) -> tuple[str]:
        outer, inner = random.text(3000, KEPT), random.text(3000, KEPT)
        first, second = different(random)
        return (outer + first + inner + inner[::-1] + second + outer[::-1],)

    def mirrored(random: Random, left: str, right: str) -> tuple[str]:
        """A palindrome, but for `left` and `right`, which face each other."""
        outer, inner = (random.text(random.between(0, 4), KEPT) for _ in range(2))
        middle = inner + random.text(random.between(0, 1), KEPT) + inner[::-1]
        text = outer + left + middle + right + outer[::-1]
        noise = random.pick([0, 1, 3, 8])
        return (disguised(random, text, noise) + random.text(random.between(0, 1), NOISE),)

    @cases.sweep
    def any_palindrome(random: Random) -> tuple[str]:
        half = random.text(random.between(1, 4), KEPT)
        return mirrored(random, half, half[::-1])

    # One character decides, so a filter that is wrong about any one of them fails.
    @cases.sweep
    def one_extra(random: Random) -> tuple[str]:
        extra = random.pick(KEPT[26:])
        first, second = random.shuffle([each for each in KEPT[26:] if each != extra])[:2]
        return (disguised(random, first + extra + second * 2 + first, random.between(0, 2)),)

    # A digit faces the letter that has its low bits, its rank or its code after a change of case.
    @cases.sweep
    def digit_and_letter(random: Random) -> tuple[str]:
        digit = random.pick(digits)
        letter = chr(ord(digit) + random.pick([16, 17, 32, 32, 48, 49, 64]))
        return mirrored(random, *random.shuffle([digit, letter]))

    # Letters and digits that are numbered one after the other may overlap at their ends.
    @cases.sweep
    def ends_of_the_ranges(random: Random) -> tuple[str]:
        return mirrored(random, *random.shuffle([random.pick("0189"), random.pick("abyz")]))

    # The two halves hold the same characters, or the same sum of codes.
    @cases.sweep
    def halves_alike(random: Random) -> tuple[str]:
        run = random.pick([digits, KEPT[:26]])
        start = random.between(0, len(run) - 4)
        a, b, c, d = run[start : start + 4]
        return mirrored(random, a + d, random.pick([a + d, b + c, d + a]))

    # Only a palindrome must be read to the middle.
    @cases.growth("palindrome")
    def no_noise(random: Random, n: int) -> tuple[str]:
        half = random.text(n // 2, KEPT)
        return (disguised(random, half + half[::-1], n % 2),)

    # For erasing the other characters one at a time.
    @cases.growth("half-noise")
    def half_noise(random: Random, n: int) -> tuple[str]:
        half = random.text(n // 4, KEPT)
        return (disguised(random, half + half[::-1], n - 2 * len(half)),)
