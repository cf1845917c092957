from tromino import Cases, Random


def shuffled(random: Random, text: str) -> str:
    return "".join(random.shuffle(list(text)))


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    letters = cases.chars("s")
    lengths = [3, 8, 30, 200, 2000, max_length]

    # Strings that are not anagrams, but that a careless summary confuses.
    @cases.family("false-friends", 5)
    def false_friends(random: Random, index: int) -> tuple[str, str]:
        pairs = [
            # The same sum of codes.
            ("ad", "bc"),
            # The same exclusive or.
            ("aa", "zz"),
            # The same sum and the same sum of squares.
            ("aef", "bcg"),
            # The same counts, but of different letters.
            ("yyz", "yzz"),
            # The same counts if a counter has 8 bits.
            ("a" * 256, "b" * 256),
        ]
        return pairs[index]

    @cases.family("rearranged", len(lengths))
    def rearranged(random: Random, index: int) -> tuple[str, str]:
        s = random.text(lengths[index], letters if index % 2 else "amz")
        return s, shuffled(random, s)

    @cases.family("one-changed", len(lengths))
    def one_changed(random: Random, index: int) -> tuple[str, str]:
        shared = random.text(lengths[index] - 1, letters)
        first, second = (letters[each] for each in random.distinct(2, 0, len(letters) - 1))
        return shared + first, shuffled(random, shared + second)

    @cases.family("one-more", 4)
    def one_more(random: Random, index: int) -> tuple[str, str]:
        short = random.text(random.between(2, 20), letters)
        long = shuffled(random, short) + "az"[index // 2]
        return (short, long) if index % 2 else (long, short)

    @cases.family("every-letter", 3)
    def every_letter(random: Random, index: int) -> tuple[str, str]:
        s = shuffled(random, letters * (index + 1))
        return s, [s, s[::-1], s[1:] + s[0]][index]
