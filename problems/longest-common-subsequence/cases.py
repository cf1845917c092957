from tromino import Cases, Random

Arguments = tuple[str, str]


def define(cases: Cases) -> None:
    max_length = cases.high("len(text1)")
    letters = cases.chars("text1")

    @cases.family("small", 6)
    def small(random: Random, index: int) -> Arguments:
        return random.text(2 + 2 * index, "abcz"), random.text(random.between(2, 12), "abcz")

    @cases.family("two-letters", 2)
    def two_letters(random: Random, index: int) -> Arguments:
        length = (80, max_length)[index]
        return random.text(length, "ab"), random.text(length, "ab")

    @cases.family("nothing-shared", 2)
    def nothing_shared(random: Random, index: int) -> Arguments:
        length = (1, 600)[index]
        return random.text(length, "abcdefg"), random.text(length, "tuvwxyz")

    @cases.family("one-letter", 2)
    def one_letter(random: Random, index: int) -> Arguments:
        text = random.text(max_length, letters)
        return (text, text[0]) if index else (text[-1], text)

    @cases.family("one-inside-the-other", 2)
    def one_inside_the_other(random: Random, index: int) -> Arguments:
        text = random.text(700, letters)
        part = "".join(text[i] for i in sorted(random.distinct(300, 0, 699)))
        return (text, part) if index else (part, text)

    # In turn: equal, reversed, and rotated so that the earliest match is the worst.
    @cases.family("rearranged", 3)
    def rearranged(random: Random, index: int) -> Arguments:
        text = "z" + random.text(random.between(300, 600), letters[:-1])
        return text, (text, text[::-1], text[1:] + "z")[index]

    # All that is shared lies at the start of one text and at the end of the other.
    @cases.family("far-apart", 2)
    def far_apart(random: Random, index: int) -> Arguments:
        shared = random.text(40, "klmnop")
        early, late = shared + random.text(560, "abc"), random.text(560, "xyz") + shared
        return (early, late) if index else (late, early)

    # The texts have the same letters, yet nearly all pairs of suffixes, or of prefixes, share none.
    # A memo in which 0 means "not computed" remembers nothing there.
    @cases.family("mostly-zero", 2)
    def mostly_zero(random: Random, index: int) -> Arguments:
        a, b = random.shuffle(list(letters))[:2]
        step = (1, -1)[index]
        return (a + b + a * 300)[::step], (a + b + b * 300)[::step]

    def some_letters(random: Random) -> str:
        return random.text(random.pick((2, 3, 5, 12)), letters)

    # Many alignments are nearly the best, and the common prefix and suffix may overlap.
    @cases.sweep
    def edited(random: Random) -> Arguments:
        alphabet = some_letters(random)
        text = other = random.text(random.between(4, 18), alphabet)
        for _ in range(random.between(1, 4)):
            at = random.between(0, len(other))
            added = random.text(random.between(0, 2), alphabet)
            other = other[:at] + added + other[at + random.between(0, 2) :]
        return text, other

    # Blocks compete, so the first match and the longest common run are both bad guides.
    @cases.sweep
    def shuffled_blocks(random: Random) -> Arguments:
        alphabet = some_letters(random)
        blocks = [random.text(length, alphabet) for length in random.ints(5, 1, 4)]
        return "".join(blocks), "".join(random.shuffle(blocks))

    # Pairs of indices collide in a key that has no separator, or multiplies by the wrong length.
    @cases.sweep
    def uneven(random: Random) -> Arguments:
        alphabet = some_letters(random)
        lengths = random.shuffle([random.between(2, 13), random.between(12, 30)])
        return random.text(lengths[0], alphabet), random.text(lengths[1], alphabet)

    @cases.growth("random")
    def any_letters(random: Random, n: int) -> Arguments:
        return random.text(n, letters), random.text(n, letters)

    # A recursion branches at every pair, and a memo may take 0 for "not known yet".
    @cases.growth("nothing-shared")
    def different_letters(random: Random, n: int) -> Arguments:
        return random.text(n, "abcdefg"), random.text(n, "tuvwxyz")
