from tromino import Cases, Random

Arguments = tuple[str, list[str]]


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
    max_length = cases.high("len(s)")
    max_words = cases.high("len(wordDict)")
    max_word_length = cases.high("len(wordDict[i])")
    alphabet = cases.chars("s")
    # The number of words, their longest length and the length of s.
    sizes = ((3, 3, 12), (8, 5, 50), (100, 10, 200), (max_words, max_word_length, max_length))

    @cases.family("joined", 8)
    def joined(random: Random, index: int) -> Arguments:
        count, longest, length = sizes[index // 2]
        words = dictionary(random, count, 2, longest, ("ab", alphabet)[index % 2])
        return sentence(random, words, length), words

    @cases.family("one-letter-lost", 4)
    def one_letter_lost(random: Random, index: int) -> Arguments:
        count, longest, length = sizes[index]
        words = dictionary(random, count, 3, longest, "abcdef")
        s = sentence(random, words, length)
        lost = random.between(0, len(s) - 1)
        return s[:lost] + s[lost + 1 :], words

    # In turn: the longest match fails, the shortest fails, words overlap, one splits another.
    @cases.family("traps", 4)
    def traps(random: Random, index: int) -> Arguments:
        a, b, c = (letter * random.between(1, 6) for letter in random.shuffle(list("pqrst"))[:3])
        s = a + b + c
        words = ([a + b, a, b + c], [a, a + b, c], [a + b, b + c], [b, a + c])[index]
        return s, words

    @cases.family("one-word", 3)
    def one_word(random: Random, index: int) -> Arguments:
        word = random.text(max_word_length, alphabet)
        longest = word * (max_length // max_word_length)
        return (longest, word[:-1], word + word[:-1])[index], [word]

    # Exponentially many splits fail, whichever end the search starts from.
    @cases.family("dead-ends", 4)
    def dead_ends(random: Random, index: int) -> Arguments:
        a, b = random.shuffle(list(alphabet))[:2]
        runs = [a * length for length in random.shuffle(list(range(1, 11)))]
        rest = max_length - 1
        return (
            (a * rest + b, runs),
            (a * (rest // 2) + b + a * (rest - rest // 2), [*runs, b + b]),
            (a * rest, [run + run for run in runs]),
            (a * rest + b, [*runs, a * (max_word_length - 1) + b]),
        )[index]
