from itertools import pairwise

from tromino import Cases, Random

Input = tuple[str]


def chained(letters: str) -> str:
    """One part, in which each letter overlaps only its neighbours, as in abacbdcd."""
    return letters[0] + "".join(new + old for old, new in pairwise(letters)) + letters[-1]


def stretched(random: Random, s: str, length: int) -> str:
    """Repeats letters in place, which keeps the number of parts."""
    copies = [1] * len(s)
    for at in random.ints(length - len(s), 0, len(s) - 1):
        copies[at] += 1
    return "".join(letter * count for letter, count in zip(s, copies, strict=True))


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    alphabet = cases.chars("s")

    def some_letters(random: Random, count: int) -> str:
        return "".join(random.shuffle(list(alphabet))[:count])

    def groups(random: Random, letter_count: int, group_count: int) -> list[str]:
        letters = some_letters(random, letter_count)
        cuts = sorted(random.distinct(group_count - 1, 1, letter_count - 1))
        return [letters[start:end] for start, end in pairwise([0, *cuts, letter_count])]

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        return (("a", "zz", "za", "aaz", "azz", alphabet, alphabet[::-1] + "z")[index],)

    @cases.family("separate-alphabets", 5)
    def separate_alphabets(random: Random, index: int) -> Input:
        parts = groups(random, 6 + 5 * index, 2 + 2 * index)
        return ("".join(random.text(random.between(3, 5 + 10 * index), each) for each in parts),)

    # The end of the part moves again with each new letter.
    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> Input:
        parts = ([alphabet], [alphabet[::-1]], groups(random, len(alphabet), 3))[index]
        return ("".join(map(chained, parts)),)

    # The inner letters end earlier, and must not pull the end of the part back.
    @cases.family("nested", 2)
    def nested(random: Random, index: int) -> Input:
        parts = groups(random, len(alphabet), 1 + 3 * index)
        return ("".join(each + each[::-1] for each in parts),)

    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        letters = some_letters(random, len(alphabet))
        inputs = [
            "z" * max_length,
            stretched(random, letters, max_length),
            stretched(random, chained(letters[:20]) + chained(letters[20:]), max_length),
            letters[0] + stretched(random, letters[1:], max_length - 2) + letters[0],
            letters[0] + random.text(max_length - 2, letters[2:]) + letters[1],
        ]
        return (inputs[index],)

    # A cut follows a count that is too large for a byte, or for Java's cache of boxed integers.
    @cases.family("frequent-letter", 2)
    def frequent_letter(random: Random, index: int) -> Input:
        frequent, *others = groups(random, 8, 4)
        copies = (130, 300)[index]
        first_part = random.shuffle([*frequent[0] * copies, *frequent[1:] * 2])
        return ("".join(first_part) + "".join(random.text(5, each) for each in others),)

    # Parts with their own letters, and sometimes one stray letter that joins a few of them.
    @cases.sweep
    def stray_letter(random: Random) -> Input:
        parts = groups(random, random.between(5, 12), random.between(2, 5))
        s = "".join(random.text(random.between(1, 6), each) for each in parts)
        at = random.between(0, len(s))
        return (s[:at] + random.text(random.between(0, 1), s) + s[at:],)

    # A chain holds together only as long as none of its links is missing.
    @cases.sweep
    def broken_chain(random: Random) -> Input:
        s = chained(some_letters(random, random.between(3, 10)))
        for _ in range(random.between(0, 2)):
            at = random.between(0, len(s) - 1)
            s = s[:at] + s[at + 1 :]
        return (stretched(random, s, len(s) + random.between(0, 4)),)

    # A search for a letter's last copy is long from the right end, and so is a test of each cut.
    @cases.growth("runs")
    def runs(random: Random, n: int) -> Input:
        return ("".join(alphabet[i * len(alphabet) // n] for i in range(n)),)

    @cases.growth("one-part")
    def one_part(random: Random, n: int) -> Input:
        return ((alphabet * (n // len(alphabet) + 1))[:n],)
