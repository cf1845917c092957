from tromino import Cases, Random, bilingual, require

Input = tuple[str]

# A right solution may try all 2^(n - 1) ways to cut, and must still meet the whole sweep quickly.
LONGEST_IN_SWEEP = 10


def palindrome(random: Random, length: int, letters: str) -> str:
    half = random.text((length + 1) // 2, letters)
    return half + half[: length // 2][::-1]


def define(cases: Cases) -> None:
    max_length, alphabet = cases.high("len(s)"), cases.chars("s")

    def some_letters(random: Random, count: int) -> str:
        return "".join(random.shuffle(list(alphabet))[:count])

    def spoilt(random: Random, s: str, at: int) -> str:
        return s[:at] + random.pick(alphabet.replace(s[at], "")) + s[at + 1 :]

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        return (["z", "az", "aa", "aza", "abca", "abab", "abcdba"][index],)

    # The whole string is a piece, although no shorter prefix but the first letter is.
    @cases.family("one-long-palindrome", 3)
    def one_long_palindrome(random: Random, index: int) -> Input:
        length = [6, max_length - 1, max_length][index]
        half = some_letters(random, (length + 1) // 2)
        return (half + half[: length // 2][::-1],)

    # Only one pair of letters differs, deep inside.
    @cases.family("nearly-a-palindrome", 3)
    def nearly_a_palindrome(random: Random, index: int) -> Input:
        s = palindrome(random, max_length - index, alphabet)
        return (spoilt(random, s, len(s) // 2 - 1 - index),)

    # The palindromes overlap, or lie inside each other.
    @cases.family("overlapping", 4)
    def overlapping(random: Random, index: int) -> Input:
        return (["abacabadabacaba", "xyxyxyxyxyxy", "abbaabbaabba", "aaabaaacaaab"][index],)

    @cases.family("two-letters", 3)
    def two_letters(random: Random, index: int) -> Input:
        return (random.text(9 + 2 * index, some_letters(random, 2)),)

    @cases.family("all-different", 1)
    def all_different(random: Random, index: int) -> Input:
        return (some_letters(random, max_length),)

    # Every way to cut is an answer.
    @cases.family("all-equal", 2)
    def all_equal(random: Random, index: int) -> Input:
        return (random.pick(alphabet) * [7, max_length][index],)

    @cases.sweep
    def joined_palindromes(random: Random) -> Input:
        letters = some_letters(random, random.between(2, 5))
        lengths = random.ints(random.between(2, 3), 1, 4)
        return ("".join(palindrome(random, length, letters) for length in lengths),)

    @cases.sweep
    def one_letter_changed(random: Random) -> Input:
        s = palindrome(random, random.between(3, LONGEST_IN_SWEEP), some_letters(random, 5))
        return (spoilt(random, s, random.between(0, len(s) - 1)),)

    @cases.sweep_filter
    def is_short(s: str) -> bool:
        return len(s) <= LONGEST_IN_SWEEP

    @cases.explainer
    def why_invalid(s: str, pieces: list[str]) -> None:
        for piece in pieces:
            require(piece, bilingual("it has an empty piece", "其中有一段是空的"))
            require(
                piece == piece[::-1],
                bilingual('"{0}" is not a palindrome', '"{0}" 不是回文串', piece),
            )
        joined = "".join(pieces)
        require(
            joined == s,
            bilingual(
                'its pieces make "{0}", not "{1}"', '各段连起来是 "{0}"，而不是 "{1}"', joined, s
            ),
        )

    @cases.growth("all-equal")
    def one_letter(random: Random, n: int) -> Input:
        return (alphabet[0] * n,)
