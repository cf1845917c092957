from string import ascii_lowercase

from tromino import Cases, Random

Arguments = tuple[str, list[str]]
# The number of words, their longest length and the length of s.
SIZES = ((3, 3, 12), (8, 5, 50), (100, 10, 200), (1000, 20, 300))


def dictionary(random: Random, count: int, shortest: int, longest: int, letters: str) -> list[str]:
    words: dict[str, None] = {}
    while len(words) < count:
        words[random.text(random.between(shortest, longest), letters)] = None
    return list(words)


def sentence(random: Random, words: list[str], most: int) -> str:
    s = ""
    while len(longer := s + random.pick(words)) <= most:
        s = longer
    return s


def define(cases: Cases) -> None:
    @cases.family("joined", 8)
    def joined(random: Random, index: int) -> Arguments:
        count, longest, length = SIZES[index // 2]
        words = dictionary(random, count, 2, longest, ("ab", ascii_lowercase)[index % 2])
        return sentence(random, words, length), words

    @cases.family("one-letter-lost", 4)
    def one_letter_lost(random: Random, index: int) -> Arguments:
        count, longest, length = SIZES[index]
        words = dictionary(random, count, 3, longest, "abcdef")
        s = sentence(random, words, length)
        lost = random.between(0, len(s) - 1)
        return s[:lost] + s[lost + 1 :], words

    # In turn: the longest match fails, the shortest fails, words overlap, and one word splits another.
    @cases.family("traps", 4)
    def traps(random: Random, index: int) -> Arguments:
        a, b, c = (letter * random.between(1, 6) for letter in random.shuffle(list("pqrst"))[:3])
        s = a + b + c
        words = ([a + b, a, b + c], [a, a + b, c], [a + b, b + c], [b, a + c])[index]
        return s, words

    @cases.family("one-word", 3)
    def one_word(random: Random, index: int) -> Arguments:
        word = random.text(20, ascii_lowercase)
        return (word * 15, word[:-1], word + word[:-1])[index], [word]

    # Exponentially many splits fail, whichever end the search starts from.
    @cases.family("dead-ends", 4)
    def dead_ends(random: Random, index: int) -> Arguments:
        a, b = random.shuffle(list(ascii_lowercase))[:2]
        runs = [a * length for length in random.shuffle(list(range(1, 11)))]
        return (
            (a * 299 + b, runs),
            (a * 149 + b + a * 150, [*runs, b + b]),
            (a * 299, [run + run for run in runs]),
            (a * 299 + b, [*runs, a * 19 + b]),
        )[index]
