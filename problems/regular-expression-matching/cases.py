from tromino import Cases, Random, bilingual, require

Input = tuple[str, str]

MOST_SWEPT_STARS = 6


def some_items(random: Random, count: int, alphabet: str) -> list[str]:
    symbols = random.text(count, alphabet * 2 + ".")
    return [symbol + random.pick(["", "*"]) for symbol in symbols]


def matching_text(random: Random, items: list[str], alphabet: str) -> str:
    parts = []
    for item in items:
        copies = random.pick([0, 0, 1, 2, 3]) if item.endswith("*") else 1
        parts.append(random.text(copies, alphabet if item[0] == "." else item[0]))
    return "".join(parts)


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    letters = cases.chars("s")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ("z", "."),
            ("a", "z"),
            ("a", ".."),
            ("ba", "a"),
            ("ab", "a*"),
            ("b", "a*c*b"),
            ("a", "ab*.*"),
            ("a", ".*..a*"),
        ]
        return inputs[index]

    # A star must take fewer letters than it could, or none.
    @cases.family("gives-back", 5)
    def gives_back(random: Random, index: int) -> Input:
        inputs = [
            ("aaaa", "a*aa"),
            ("ab", "aa*b*b"),
            ("aaa", "a*b*.c*a"),
            ("abcbcd", ".*bcd"),
            ("abcabd", ".*b.*a.*d"),
        ]
        return inputs[index]

    # To drop, merge or reorder stars that look needless changes the answer.
    @cases.family("neighbouring-stars", 4)
    def neighbouring_stars(random: Random, index: int) -> Input:
        return [("aba", "a*b*a*"), ("ba", "a*b*"), ("a", "a*aa*a"), ("abc", "a*.*a*")][index]

    @cases.family("longest", 6)
    def longest(random: Random, index: int) -> Input:
        text = random.text(max_length, letters)
        starred = "".join(letter + "*" for letter in letters[: max_length // 2])
        inputs = [
            (text, text),
            (text, "." * (max_length - 1)),
            (text, ".*" + text[-1]),
            ("z" * max_length, "z*"),
            ("e", starred),
            ("".join(sorted(random.text(max_length, starred[::2]))), starred),
        ]
        return inputs[index]

    # The stars can share out the letters in millions of ways, and all of them fail. In the last
    # case they fail from either end.
    @cases.family("many-stars", 3)
    def many_stars(random: Random, index: int) -> Input:
        run, stars = "a" * (max_length - 1), max_length // 2
        inputs = [
            (run + "b", "a*" * stars),
            ("b" + run, "a*" * stars),
            (run + "a", ("a*.*" * stars)[: max_length - 4] + "ba*"),
        ]
        return inputs[index]

    @cases.sweep
    def made_to_match(random: Random) -> Input:
        alphabet = random.pick(["a", "ab", "abc", random.text(3, letters)])
        items = some_items(random, random.between(1, 9), alphabet)
        return matching_text(random, items, alphabet), "".join(items)

    # The text is made for a pattern that differs from p in one item.
    @cases.sweep
    def one_item_off(random: Random) -> Input:
        alphabet = random.pick(["ab", "abc"])
        items = some_items(random, random.between(2, 8), alphabet)
        s = matching_text(random, items, alphabet)
        at = random.between(0, len(items) - 1)
        items[at : at + random.between(0, 1)] = some_items(random, random.between(0, 1), alphabet)
        return s, "".join(items)

    # With more stars, the search that the sweep is checked against takes too long.
    @cases.sweep_filter
    def few_stars(s: str, p: str) -> bool:
        return p.count("*") <= MOST_SWEPT_STARS

    @cases.promise
    def stars_follow_symbols(s: str, p: str) -> None:
        require(
            not p.startswith("*") and "**" not in p,
            bilingual(
                "a * in p does not come directly after a letter or a dot",
                "p 中有一个 * 没有紧跟在字母或点号之后",
            ),
        )

    @cases.growth("many-stars")
    def no_sharing_works(random: Random, n: int) -> Input:
        stars = ["a*", ".*"] * n
        return "a" * n, "".join(stars[: n // 4]) + "b" + "".join(stars[: (n - 1) // 4])
