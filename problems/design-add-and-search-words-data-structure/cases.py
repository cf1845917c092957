from itertools import product

from tromino import Cases, Random, bilingual, require

Calls = list[tuple[str, ...]]
NEW = ("WordDictionary",)
USUAL_BASES = 26, 27, 29, 31, 33, 37, 53, 101, 127, 128, 131, 256, 257
USUAL_MODULI = 998_244_353, 10**9 + 7, 10**9 + 9, 2**31 - 1, 2**32


def each(method: str, words: list[str]) -> Calls:
    return [(method, word) for word in words]


def hash_twins(base: int, modulus: int, letters: str) -> tuple[str, str]:
    """Two words of one length with the same polynomial hash, with the lowest power first.

    Letter by letter, they differ by the digits of a multiple of the modulus.
    """
    multiple = 0
    while True:
        rest = multiple = multiple + modulus
        word = twin = ""
        while abs(digit := (rest + base // 2) % base - base // 2) < len(letters):
            word, twin = word + letters[max(digit, 0)], twin + letters[max(-digit, 0)]
            if (rest := (rest - digit) // base) == 0:
                return word, twin


def define(cases: Cases) -> None:
    max_calls = cases.high("calls")
    max_length = cases.high("len(word)")
    letters = cases.chars("word").replace(".", "")

    # A word as it is, cut short, made longer or with one letter changed; then with up to two dots.
    def pattern_near(random: Random, word: str, alphabet: str) -> str:
        pattern, change = list(word), random.between(0, 4)
        place = random.between(0, len(word) - 1)
        if change == 0:
            del pattern[place + 1 :]
        elif change == 1 and len(word) < max_length:
            pattern.append(random.pick(alphabet))
        elif change == 2:
            pattern[place] = random.pick(alphabet)
        for dot in random.ints(random.between(0, 2), 0, len(pattern) - 1):
            pattern[dot] = "."
        return "".join(pattern)

    def mixed(random: Random, count: int, longest: int, alphabet: str) -> Calls:
        calls: Calls = [NEW]
        words: list[str] = []
        for _ in range(count):
            if not words or random.between(0, 2) == 0:
                words.append(random.text(random.between(1, longest), alphabet))
                calls.append(("addWord", words[-1]))
            else:
                calls.append(("search", pattern_near(random, random.pick(words), alphabet)))
        return calls

    @cases.promise
    def dots(calls: Calls) -> None:
        for method, word in calls[1:]:
            require(
                method == "search" or "." not in word,
                bilingual('the added word "{0}" has a dot', '添加的单词 "{0}" 中含有点号', word),
            )
            require(
                word.count(".") <= 2,
                bilingual(
                    'the pattern "{0}" has more than 2 dots', '模式 "{0}" 中的点号超过 2 个', word
                ),
            )

    @cases.family("one-call", 3)
    def one_call(random: Random, index: int) -> Calls:
        return [NEW, (("addWord", "a"), ("search", "z"), ("search", "."))[index]]

    # A word and its extension in either order, with the same searches before and after each.
    @cases.family("nested", 2)
    def nested(random: Random, index: int) -> Calls:
        word = random.text(3, letters)
        first, second = (word[:2], word) if index == 0 else (word, word[:2])
        searches = each("search", [".", "..", word[:2], word[:2] + ".", word + ".", ".." + word[2]])
        return [NEW, *searches, ("addWord", first), *searches, ("addWord", second), *searches]

    # Each search succeeds through exactly one child of the dot.
    @cases.family("every-letter", 1)
    def every_letter(random: Random, index: int) -> Calls:
        ends = random.shuffle(list(letters))
        calls: Calls = [NEW]
        for letter, end in zip(letters, ends, strict=True):
            calls += ("search", "." + end), ("addWord", letter + end), ("search", "." + end)
        return calls + each("search", ["." + end for end in ends])

    @cases.family("longest-word", 1)
    def longest_word(random: Random, index: int) -> Calls:
        word = random.text(max_length, letters[:-1])
        inner = word[1:-1]
        patterns = [word, f".{inner}.", f".{inner}z", f".{inner}", word[:-2] + ".."]
        return [NEW, ("addWord", word), *each("search", patterns)]

    @cases.family("few-letters", 6)
    def few_letters(random: Random, index: int) -> Calls:
        return mixed(random, 10 << index, 3 + index, ("ab", "xyz")[index % 2])

    @cases.family("most-calls", 2)
    def most_calls(random: Random, index: int) -> Calls:
        return mixed(random, max_calls, max_length, ("ab", letters)[index])

    # The worst case for a trie: both dots have 26 children, and most searches fail.
    @cases.family("full-fan-out", 1)
    def full_fan_out(random: Random, index: int) -> Calls:
        starts = [first + second for first in letters for second in letters]
        words = [start + "a" + random.text(3, "abcdefghijklm") for start in starts]
        patterns = ["..a" + random.text(3, "abcdefghijklm") for _ in range(1500)]
        return [NEW, *each("addWord", words), *each("search", patterns)]

    # For a hash that is trusted without comparing the words, with the powers in either order.
    @cases.family("equal-hashes", 1)
    def equal_hashes(random: Random, index: int) -> Calls:
        calls: Calls = [NEW]
        for base, modulus in product(USUAL_BASES, USUAL_MODULI):
            word, twin = hash_twins(base, modulus, letters)
            calls += each("addWord", [word, word[::-1]]) + each("search", [twin, twin[::-1]])
        return calls

    # Every JavaScript object seems to have the first of these keys, and every array all of them.
    @cases.family("inherited-keys", 1)
    def inherited_keys(random: Random, index: int) -> Calls:
        words = ["constructor", "length", "map"]
        return [NEW, *each("search", words), *each("addWord", words), *each("search", words)]

    # For a count of words that is kept in one byte.
    @cases.family("many-repeats", 1)
    def many_repeats(random: Random, index: int) -> Calls:
        return [NEW, *(each("addWord", ["ox"] * 128) + each("search", ["ox", "o."])) * 2]

    @cases.sweep
    def near_words(random: Random) -> Calls:
        return mixed(random, random.between(4, 12), 4, random.text(3, letters))

    # Each letter of a pattern is right for some word, but perhaps not all for the same one.
    @cases.sweep
    def blended_words(random: Random) -> Calls:
        few, length = random.text(4, letters), random.between(2, 5)
        words = [random.text(length + random.between(0, 1), few) for _ in range(4)]
        patterns = []
        for _ in range(5):
            blend = [random.pick(words)[place] for place in range(length)]
            for dot in random.ints(random.between(1, 2), 0, length - 1):
                blend[dot] = "."
            patterns.append("".join(blend))
        return [NEW, *each("addWord", words), *each("search", patterns)]

    # The same patterns before and after each word, for answers that are remembered too long.
    @cases.sweep
    def asked_again(random: Random) -> Calls:
        few = random.text(3, letters)
        words = [random.text(length, few) for length in random.ints(3, 1, 4)]
        searches = each("search", [pattern_near(random, word, few) for word in words[1:]])
        return [NEW, *searches, *(x for word in words for x in [("addWord", word), *searches])]

    # One letter of a long word decides, for a key or a depth that covers only a part of it.
    @cases.sweep
    def long_word(random: Random) -> Calls:
        word = random.text(random.between(7, max_length), letters)
        patterns = [pattern_near(random, word, letters) for _ in range(3)]
        return [NEW, ("addWord", word), *each("search", patterns)]

    # Every search fails, so a scan sees all the words. Only two letters stand under the dots,
    # so that the branches of a trie are all there at a small n, and its cost for a call is steady.
    @cases.growth("absent-patterns")
    def absent_patterns(random: Random, n: int) -> Calls:
        calls: Calls = [NEW]
        for _ in range(0, n, 2):
            calls.append(("addWord", random.text(2, "ab") + "c" + random.text(5, letters)))
            calls.append(("search", "..d" + random.text(5, letters)))
        return calls[: n + 1]
