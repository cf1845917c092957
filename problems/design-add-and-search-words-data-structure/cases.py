from tromino import Cases, Random, bilingual, require

Calls = list[tuple[str, ...]]
NEW = ("WordDictionary",)


def each(method: str, words: list[str]) -> Calls:
    return [(method, word) for word in words]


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
