from tromino import Cases, Random

Input = tuple[str]


def balanced(random: Random, pairs: int) -> str:
    s = ""
    for _ in range(pairs):
        at = random.between(0, len(s))
        s = s[:at] + "()" + s[at:]
    return s


def starred(random: Random, s: str, count: int, hidden: str = "()") -> str:
    """Turns `count` of the characters that are in `hidden` into stars."""
    chosen = random.shuffle([i for i, char in enumerate(s) if char in hidden])[:count]
    return "".join("*" if i in chosen else char for i, char in enumerate(s))


def tight(random: Random, pairs: int) -> tuple[str, str]:
    """Two valid halves. The stars of the first must open, and those of the second must close."""
    opening, closing = (
        starred(random, balanced(random, pairs), random.between(1, pairs), hidden)
        for hidden in "()"
    )
    return opening, closing


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    half = max_length // 2

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        return (("*", "(", ")", ")(", "*(", ")*", "(*()", "*()()")[index],)

    @cases.family("hidden-brackets", 4)
    def hidden_brackets(random: Random, index: int) -> Input:
        pairs = (5, 12, 25, half)[index]
        return (starred(random, balanced(random, pairs), pairs // 2),)

    # Every star is needed, and in two of three cases there is one bracket too many.
    @cases.family("tight", 6)
    def no_spare_star(random: Random, index: int) -> Input:
        extra = ("", "(", ")")[index % 3]
        return (extra.join(tight(random, (4, half // 2 - 1)[index // 3])),)

    # These depths do not fit in a set of 32 bits, and the last not even in one of 64.
    @cases.family("deep", 5)
    def deep(random: Random, index: int) -> Input:
        inputs = [
            "(" * half + "*" * half,
            "*" * half + ")" * half,
            "*" * (half - 1) + ")" * half + "*",
            "(" * 42 + "*" * 10,
            "(" * (half + 32) + ")" * (half - 32),
        ]
        return (inputs[index],)

    # A search that remembers nothing tries all the stars before it meets what decides.
    @cases.family("many-stars", 4)
    def many_stars(random: Random, index: int) -> Input:
        inputs = [
            "*" * max_length,
            "((())(*)".rjust(max_length, "*"),
            "(*)))".ljust(max_length, "*"),
            "*" * (half - 5) + "(" * (half // 2 + 3) + "*" * (half // 2 + 2),
        ]
        return (inputs[index],)

    # A valid string, perhaps with a character added, dropped or changed.
    @cases.sweep
    def nearly_valid(random: Random) -> Input:
        pairs = random.between(2, 9)
        s = starred(random, balanced(random, pairs), random.between(0, pairs))
        at = random.between(0, len(s) - 1)
        return (s[:at] + random.pick(("", "(", ")", "*")) + s[at + random.between(0, 1) :],)

    # There are stars to spare, but perhaps on the wrong side of the bracket that needs one.
    @cases.sweep
    def wrong_side(random: Random) -> Input:
        opening, closing = tight(random, random.between(1, 4))
        spare = "*" * random.between(0, 2)
        middle = random.pick((spare + "(", "(" + spare, spare + ")", ")" + spare))
        return (opening + middle + closing,)

    # Every count of open brackets is possible, so a table of them is quadratic.
    @cases.growth("stars")
    def stars(random: Random, n: int) -> Input:
        return ("(()".rjust(n, "*")[-n:],)

    @cases.growth("nested")
    def nested(random: Random, n: int) -> Input:
        return (("(" * (n // 3) + "*" * (n // 3)).ljust(n, ")"),)
