from tromino import Cases, Random

Input = tuple[str, str]


def edited(random: Random, word: str, edits: int, alphabet: str) -> str:
    for _ in range(edits):
        at = random.between(0, len(word))
        removed, added = random.pick([(0, 1), (1, 0), (1, 1)])
        word = word[:at] + random.text(added, alphabet) + word[at + removed :]
    return word


def define(cases: Cases) -> None:
    max_length = cases.high("len(word1)")
    letters = cases.chars("word1")

    @cases.family("corners", 9)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ("", ""),
            ("az", ""),
            ("a", "a"),
            ("a", "z"),
            ("aaa", "a"),
            ("a", "bab"),
            ("ab", "bc"),
            ("aba", "ababa"),
            ("abab", "baba"),
        ]
        return inputs[index]

    @cases.family("edited", 5)
    def few_edits(random: Random, index: int) -> Input:
        alphabet = ("ab", "abcd", letters)[index % 3]
        word = random.text(8 << index, alphabet)
        return word, edited(random, word, 3 << index, alphabet)

    # The answers are above what a byte holds, and above a small stand-in for infinity.
    @cases.family("uneven", 4)
    def uneven(random: Random, index: int) -> Input:
        word, other = random.text(max_length, letters), random.text((0, 0, 1, 30)[index], letters)
        return (word, other) if index % 2 else (other, word)

    # The best way starts with many deletions or insertions, far from the diagonal of the table.
    @cases.family("shifted", 2)
    def shifted(random: Random, index: int) -> Input:
        shift = (30, 180)[index]
        shared = random.text((45, max_length - shift)[index], letters[:20])
        early, late = shared + random.text(shift, "uvw"), random.text(shift, "xyz") + shared
        return (early, late) if index else (late, early)

    # A part is shared, but to line it up costs more than to replace every letter.
    @cases.family("too-far-to-shift", 1)
    def too_far_to_shift(random: Random, index: int) -> Input:
        shared = random.text(20, letters[:20])
        return shared + random.text(25, "uvw"), random.text(25, "xyz") + shared

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            word = random.text(max_length, letters)
            return word, word
        first, second = [("ab", "ab"), (letters[:13], letters[13:])][index - 1]
        return random.text(max_length, first), random.text(max_length, second)

    # Edits overlap or cancel, and the common prefix may overlap the common suffix.
    @cases.sweep
    def near(random: Random) -> Input:
        alphabet = random.text(random.pick([2, 3, 8]), letters)
        word = random.text(random.between(2, 14), alphabet)
        return word, edited(random, word, random.between(1, 6), alphabet)

    # To line up the shared part costs about as much as it saves.
    @cases.sweep
    def shift_or_replace(random: Random) -> Input:
        shared = random.text(random.between(1, 6), "abc")
        a, b, c, d = (random.text(length, "cxyz") for length in random.ints(4, 0, 4))
        return a + shared + b, c + shared + d

    # Pairs of indices collide in a key that has no separator, or multiplies by the wrong length.
    @cases.sweep
    def short_and_long(random: Random) -> Input:
        lengths = random.shuffle([random.between(1, 13), random.between(12, 22)])
        return random.text(lengths[0], "abcd"), random.text(lengths[1], "abcd")

    # A recursion branches three ways at every pair of letters.
    @cases.growth("nothing-shared")
    def nothing_shared(random: Random, n: int) -> Input:
        return random.text(n, letters[:13]), random.text(n, letters[13:])

    @cases.growth("two-letters")
    def two_letters(random: Random, n: int) -> Input:
        return random.text(n, "ab"), random.text(n, "ab")
