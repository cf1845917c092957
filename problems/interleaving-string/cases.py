from tromino import Cases, Random

Input = tuple[str, str, str]


def interleaved(random: Random, s1: str, s2: str) -> str:
    sources = [iter(s1), iter(s2)]
    return "".join(next(sources[turn]) for turn in random.shuffle([0] * len(s1) + [1] * len(s2)))


def with_a_swap(random: Random, text: str) -> str:
    """Swaps two neighbours that differ, if there are any."""
    places = [i for i in range(1, len(text)) if text[i - 1] != text[i]]
    if not places:
        return text
    at = random.pick(places)
    return text[: at - 1] + text[at] + text[at - 1] + text[at + 1 :]


def fails_in_the_middle(length: int) -> Input:
    """The letters add up, and each string is a subsequence of s3. Both ends fit in every way."""
    before, after = "a" * (length // 2 - 1), "a" * (length - length // 2 - 1)
    text = before + "bc" + after
    return text, text, before * 2 + "bccb" + after * 2


def define(cases: Cases) -> None:
    max_length = cases.high("len(s1)")
    letters = cases.chars("s1")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ("", "", "a"),
            ("z", "", "a"),
            ("a", "b", "a"),
            ("a", "b", "abb"),
            ("ab", "", "ba"),
            ("ab", "ac", "acab"),
            ("ba", "ca", "caba"),
            ("ab", "ab", "abba"),
        ]
        return inputs[index]

    @cases.family("interleaved", 4)
    def any_interleaving(random: Random, index: int) -> Input:
        lengths = [(5, 9), (30, 12), (1, max_length), (max_length, max_length)][index]
        s1, s2 = (random.text(length, "ab") for length in lengths)
        return s1, s2, interleaved(random, s1, s2)

    @cases.family("one-swap", 3)
    def one_swap(random: Random, index: int) -> Input:
        s1 = random.text((8, 40, max_length)[index], letters[:13])
        s2 = random.text(len(s1), letters[13:])
        return s1, s2, interleaved(random, with_a_swap(random, s1), s2)

    @cases.family("one-empty", 2)
    def one_empty(random: Random, index: int) -> Input:
        text = random.text(max_length, letters)
        return (text, "", text) if index else ("", text, text[:-1])

    # The first letters must all come from one string, and only a far letter shows from which.
    @cases.family("late-decision", 2)
    def late_decision(random: Random, index: int) -> Input:
        run = "a" * (max_length // 2 - 1)
        s1, s2 = run + "b" + run, run + "c" + run
        return s1, s2, s1 + s2 if index else s2 + s1

    # Every order works, and there are too many orders to count in 64 bits.
    @cases.family("one-letter", 1)
    def one_letter(random: Random, index: int) -> Input:
        return "z" * max_length, "z" * max_length, "z" * (2 * max_length)

    @cases.family("fails-in-the-middle", 1)
    def dead_ends(random: Random, index: int) -> Input:
        return fails_in_the_middle(max_length)

    # The letters nearly always add up, so only their order decides.
    @cases.sweep
    def nearly_interleaved(random: Random) -> Input:
        alphabet = random.text(random.between(2, 4), letters)
        s1, s2 = (random.text(length, alphabet) for length in random.ints(2, 0, 13))
        s3 = interleaved(random, s1, s2)
        for _ in range(random.between(0, 3)):
            s3 = with_a_swap(random, s3)
        return s1, s2, s3

    # The strings differ in few places, so a wrong choice shows only several letters later.
    @cases.sweep
    def alike(random: Random) -> Input:
        s1 = random.text(random.between(3, 12), random.pick(["ab", "aab", "abc"]))
        s2 = with_a_swap(random, s1)[random.between(0, 1) :]
        cut = random.between(0, len(s1))
        s3 = s1[:cut] + interleaved(random, s1[cut:], s2)
        if random.between(0, 1):
            s3 = with_a_swap(random, s3)
        return (s1, s2, s3) if random.between(0, 1) else (s2, s1, s3)

    # All is right, but that s3 ends too early or too late.
    @cases.sweep
    def wrong_length(random: Random) -> Input:
        s1, s2 = (random.text(length, "ab") for length in random.ints(2, 0, 5))
        s3 = interleaved(random, s1, s2)
        return s1, s2, random.pick([s3[1:], s3[:-1], s3 + s3[-1:], "a" + s3])

    @cases.growth("fails-in-the-middle")
    def many_dead_ends(random: Random, n: int) -> Input:
        return fails_in_the_middle(max(n, 2))
