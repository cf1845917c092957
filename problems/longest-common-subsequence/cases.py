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
