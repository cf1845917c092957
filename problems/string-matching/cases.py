from tromino import Cases, Random

Arguments = tuple[str, str]

TRAPS = [
    ("a", "a"),
    ("z", "a"),
    ("a", "aa"),  # the text ends in the middle of a match
    ("abcab", "b"),
    ("aaab", "aab"),  # the match starts inside a failed one
    ("aabaa", "aaa"),  # one mismatch must fall back twice
    ("aabaaabaaa", "aabaaa"),  # so must the pattern's own table
    ("abababa", "aba"),
    ("bacab", "ab"),  # the same letters in another order are no match
]


def repeated(unit: str, length: int) -> str:
    return (unit * (length // len(unit) + 1))[:length]


def changed(word: str, at: int) -> str:
    return word[:at] + ("b" if word[at] == "a" else "a") + word[at + 1 :]


def fibonacci_word(length: int) -> str:
    """Its prefixes have long chains of borders, though it has no period."""
    shorter, word = "a", "ab"
    while len(word) < length:
        shorter, word = word, word + shorter
    return word[:length]


def bordered(random: Random, length: int) -> str:
    """A word that keeps repeating its own start, so that its borders have borders."""
    word = random.text(random.between(1, 2), "ab")
    while len(word) < length:
        word += random.text(random.between(0, 1), "abc") + word[: random.between(1, len(word))]
    return word[:length]


def from_pieces(random: Random, pattern: str, pieces: int) -> str:
    """Starts and ends of the pattern, which join into matches, overlaps and near misses."""
    text = ""
    for _ in range(pieces):
        cut = random.between(0, len(pattern) - 1)
        text += random.pick((pattern, pattern[: cut + 1], pattern[cut:], changed(pattern, cut)))
    return text


def one_odd_letter(text_length: int, pattern_length: int, at: int) -> Arguments:
    """At every index but the last, only the letter `at` of the pattern differs from the text."""
    pattern = changed("a" * pattern_length, at)
    return pattern.rjust(text_length, "a"), pattern


def define(cases: Cases) -> None:
    max_text, max_pattern = cases.high("len(text)"), cases.high("len(pattern)")
    letters = cases.chars("text")

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Arguments:
        return TRAPS[index]

    @cases.family("nested-borders", 5)
    def nested_borders(random: Random, index: int) -> Arguments:
        pattern = bordered(random, (7, 12, 20, 40, 300)[index])
        return from_pieces(random, pattern, 4 + 3 * index), pattern

    @cases.family("every-letter", 1)
    def every_letter(random: Random, index: int) -> Arguments:
        pattern = "".join(random.shuffle(list(letters)))
        return from_pieces(random, pattern, 8) + pattern, pattern

    # The two halves of the Thue-Morse word have the same polynomial hash modulo 2^64, for every odd
    # base. For an even base, such a hash only sees the last 64 letters.
    @cases.family("same-hash", 1)
    def same_hash(random: Random, index: int) -> Arguments:
        word, opposite = "a", "b"
        for _ in range(11):
            word, opposite = word + opposite, opposite + word
        return opposite + "c" + changed(word, 0) + "c" + word, word

    # A search that starts afresh after each match reads the whole pattern again.
    @cases.family("overlapping", 1)
    def overlapping(random: Random, index: int) -> Arguments:
        return repeated("aabaaaab", max_text), repeated("aabaaaab", max_pattern)

    # One is slow from left to right, and the other from right to left. The odd letter is not at an
    # end, since many searches try the ends first.
    @cases.family("one-odd-letter", 2)
    def near_misses(random: Random, index: int) -> Arguments:
        return one_odd_letter(max_text, max_pattern, (max_pattern - 2, 1)[index])

    @cases.family("fibonacci", 1)
    def fibonacci(random: Random, index: int) -> Arguments:
        return fibonacci_word(max_text), fibonacci_word(max_pattern // 2)

    # So many different windows that a hash with a small modulus takes one of them for the pattern.
    @cases.family("random-text", 1)
    def random_text(random: Random, index: int) -> Arguments:
        pattern = random.text(30, letters)
        parts = [random.text(max_text // 8, letters) for _ in range(4)]
        return pattern.join(parts), pattern

    @cases.family("long-pattern", 1)
    def long_pattern(random: Random, index: int) -> Arguments:
        return "a" * 3, "a" * max_pattern

    @cases.sweep
    def pieces(random: Random) -> Arguments:
        pattern = bordered(random, random.between(3, 12))
        return from_pieces(random, pattern, random.between(2, 5)), pattern

    # The second match overlaps the first by any number of letters, if the pattern allows that.
    @cases.sweep
    def two_matches(random: Random) -> Arguments:
        pattern = bordered(random, random.between(4, 14))
        shifts = [at for at in range(1, len(pattern) + 1) if pattern.startswith(pattern[at:])]
        return pattern[: random.pick(shifts)] + pattern, pattern

    @cases.sweep
    def broken_period(random: Random) -> Arguments:
        unit = random.text(random.between(1, 4), random.pick(("ab", "az", "abc")))
        text = repeated(unit, random.between(6, 30))
        text = changed(text, random.between(0, len(text) - 1))
        start = random.between(0, len(text) - 2)
        return text, text[start : start + random.between(2, 10)]

    @cases.growth("overlapping")
    def growing_overlaps(random: Random, n: int) -> Arguments:
        return "a" * n, "a" * (n // 4)

    @cases.growth("one-odd-letter")
    def growing_near_misses(random: Random, n: int) -> Arguments:
        return one_odd_letter(n, n // 4, max(0, n // 4 - 2))
