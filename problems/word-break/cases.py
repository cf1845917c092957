from tromino import Cases, Random

Arguments = tuple[str, list[str]]
# Each has the same polynomial hash as its reverse, for one modulus (10^9 + 7, 10^9 + 9, 998244353)
# and one base (26, 27, 29, 31, 37, 53, 101, 128, 131, 256, 257, 13331), in that order.
# The last eight are for 2^32, with the bases 26, 27, 29, 31, 33, 37, 131 and 13331.
SAME_HASH_REVERSED = """
    vnxlqaohqvhylzit hfdpphosrmmslhlb eshagnnfhiunbmsd mkcfoehaaeeveifr
    akzgfmjklofjhyga grxgfmqjmmgkmvrg alqfeigrkcpkgnnd jzatvwkcinxzuesq
    jsjpwnmprfkzpolq pwhgiazlmxbjbfyw mfvulouacsmrnrat obwkghhoukdpfwcw
    oqlqiudzsjonsqul xljdncgpkherbony qurekiwurwnneltv cjrjffuegycoskll
    wmpfbeyqmrcijrjz chtlioteknvnnylb iubukjeysfgrpcxb eupdfnlfeptmfnzj
    guqkoxfqugtuejnb vvkpiotompjmtrpo ldmufuwmkpxirohe hcpiqrqlrxvzqtff
    ilkyjlrwzruszbrc vjppjkfxsnmsiqiy aqrikivqjonoovpa wuvlliynluiqpwzq
    ulfyonqqxklpwion gufmlpjwyqwlgiqe gnfzqvnkjsvqsfuc tuwnanhsxfgeiurw
    vylhvfbpqikyjfto hmfedmipqfkkibfh gyerolmvyrqvnbrm tjsghreqlalkmtct
    qkndrnburdlxltim tphjrwlwskqvldjw jlkonsvsruysnell ovffmspjgqztmeol
    etjqamdkrfphlcth stsekusmpywkfrww pnhyjpmmmsrrphqn fzzijqnnuiprnttn
""".split()  # noqa: SIM905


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

    # Every letter lies in some word that occurs, and both ends fit, so no quick test says no.
    @cases.family("hidden-dead-end", 2)
    def hidden_dead_end(random: Random, index: int) -> Arguments:
        a, b, c, d, e = random.shuffle(list(alphabet))[:5]
        unit = (a, a + e)[index]
        side = unit * ((max_length - 3) // 2 // len(unit))
        words = [unit * count for count in range(1, 11)] + [b + c, c + d]
        return side + b + c + d + side, random.shuffle(words)

    # Whether the first word should be the short or the long one shows only at the far end.
    @cases.family("late-dead-end", 4)
    def late_dead_end(random: Random, index: int) -> Arguments:
        a, b, x = random.shuffle(list(alphabet))[:3]
        s = x + (a + b) * (max_length // 2 - 1) + a * (index % 2)
        step = (1, -1)[index // 2]
        return s[::step], [word[::step] for word in (x, x + a, a + b, b + a)]

    # Only the lengths matter, and taking the longest or the shortest word leaves a remainder.
    @cases.sweep
    def one_letter(random: Random) -> Arguments:
        letter, shortest = random.pick(alphabet), random.pick((2, 3, 4, 5, 7, max_word_length - 5))
        lengths = random.distinct(random.between(2, 3), shortest, shortest + 5)
        return letter * random.between(2 * shortest, 4 * shortest + 2), [
            letter * n for n in lengths
        ]

    # Other pieces of s are words too, and lead astray from either end. Half lack a needed word.
    @cases.sweep
    def decoys(random: Random) -> Arguments:
        letters = random.text(random.pick((3, 4, 8)), alphabet)
        words = [random.text(length, letters) for length in random.ints(4, 1, 4)]
        s = "".join(random.pick(words) for _ in range(random.between(3, 8)))
        words = words[random.between(0, 1) :]
        for start in random.ints(random.between(1, 4), 0, len(s) - 1):
            words.append(s[start : start + random.between(2, 6)])
        words += [s[: random.between(1, 6)], s[-random.between(1, 6) :]][: random.between(0, 2)]
        return s, random.shuffle(list(dict.fromkeys(words)))

    # A piece of s is no word, but has the letters and the hash of one. Some also have the word.
    @cases.sweep
    def same_hash(random: Random) -> Arguments:
        word, other = random.pick(SAME_HASH_REVERSED), random.text(2, alphabet)
        pieces = [word[::-1], *[other] * random.between(0, 1), *[word] * random.between(0, 1)]
        words = [word, other, word[::-1]][: random.pick((2, 2, 2, 2, 2, 3))]
        return "".join(random.shuffle(pieces)), random.shuffle(words)

    # Exponentially many splits fail, from either end, though every letter lies in some word.
    @cases.growth("dead-end")
    def dead_end_in_the_middle(random: Random, n: int) -> Arguments:
        left = (n - 3) // 2
        runs = ["a" * length for length in range(1, 11)]
        return "a" * left + "bcd" + "a" * (n - 3 - left), [*runs, "bc", "cd"]
