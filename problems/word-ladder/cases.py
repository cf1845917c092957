from itertools import product

from tromino import Cases, Random, bilingual, require

Input = tuple[str, str, list[str]]

TRAPS: list[Input] = [
    ("q", "z", ["z"]),  # one change, to the last letter of the alphabet
    ("z", "a", ["z", "a"]),  # beginWord is in the list
    ("k", "m", ["k"]),  # endWord is one change away, but is not in the list
    ("ab", "ba", ["ba"]),  # the same letters in other positions
    ("abc", "bcd", ["bcd", "abd"]),  # one deletion and one insertion are not one change
    ("aa", "bb", ["aa", "bb"]),  # only one of two equal letters may change
    ("aaa", "aba", ["aba"]),  # the letter that changes is not the first of its kind
    ("aa", "bb", ["ac", "cc", "cb", "bb"]),  # the first two changes bring endWord no nearer
    ("aaa", "abb", ["caa", "cba", "cbb", "abb"]),  # a letter that is right must change
    ("aa", "dd", ["ab", "ba", "bb", "dd", "de"]),  # a cycle, and no way out of it
]


def patterns(word: str) -> list[str]:
    return [f"{word[:i]}*{word[i + 1 :]}" for i in range(len(word))]


def changed(random: Random, word: str, letters: str) -> str:
    i = random.between(0, len(word) - 1)
    return word[:i] + random.pick(letters.replace(word[i], "")) + word[i + 1 :]


def chain(random: Random, size: int, length: int, letters: str) -> list[str]:
    """A ladder with no shortcut. It has fewer than `size` words only if it gets stuck."""
    words = [random.text(length, letters)]
    behind: set[str] = set()
    for _ in range(20 * size):
        word = changed(random, words[-1], letters)
        if behind.isdisjoint(patterns(word)):
            behind.update(patterns(words[-1]))
            words.append(word)
            if len(words) == size:
                break
    return words


def grown(random: Random, words: list[str], extra: int, letters: str) -> list[str]:
    """The words, and up to `extra` more, each a neighbour of an earlier one."""
    words = list(words)
    for _ in range(extra):
        words.append(changed(random, random.pick(words), letters))
    return list(dict.fromkeys(words))


def detour(random: Random, first: str, last: str, letters: str) -> list[str]:
    """Words that lead from `first` to `last`, of which the first change is made at random."""
    words = [changed(random, first, letters)]
    for i in random.shuffle(list(range(len(last)))):
        words.append(words[-1][:i] + last[i] + words[-1][i + 1 :])
    return words


def all_words(choices: list[str]) -> list[str]:
    return ["".join(letters) for letters in product(*choices)]


def define(cases: Cases) -> None:
    max_length, max_words = cases.high("len(beginWord)"), cases.high("len(wordList)")
    alphabet = cases.chars("beginWord")

    def some_letters(random: Random, count: int) -> str:
        pool = random.pick([alphabet, "abcxyz"])
        return "".join(pool[i] for i in random.distinct(count, 0, len(pool) - 1))

    def listed(random: Random, begin: str, end: str, words: list[str]) -> Input:
        """Shuffles the words, and leaves out beginWord half of the time."""
        left_out = random.pick([begin, ""])
        return begin, end, random.shuffle([word for word in words if word != left_out])

    @cases.promise
    def ends_differ(begin: str, end: str, words: list[str]) -> None:
        require(begin != end, bilingual("beginWord equals endWord", "beginWord 与 endWord 相同"))

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Input:
        return TRAPS[index]

    @cases.family("whole-alphabet", 2)
    def whole_alphabet(random: Random, index: int) -> Input:
        if index == 0:
            return "a", "z", list(alphabet)
        # The only ladder needs every letter in both positions.
        words = [alphabet[(i + 1) // 2] + alphabet[i // 2] for i in range(2 * len(alphabet) - 1)]
        return listed(random, words[0], words[-1], words)

    @cases.family("branches", 6)
    def branches(random: Random, index: int) -> Input:
        letters = some_letters(random, 5)
        route = chain(random, 6 + 6 * index, 3 + index, letters)
        return listed(random, route[0], route[-1], grown(random, route, 10 << index, letters))

    # The route forks again and again, and the side that looks nearer to endWord may be longer.
    def with_detours(random: Random, size: int, length: int, letters: str) -> Input:
        route = chain(random, size, length, letters)
        words = list(route)
        for first, last in list(zip(route, route[3:], strict=False))[:: random.between(2, 3)]:
            words += detour(random, first, last, letters)
        return listed(random, route[0], route[-1], list(dict.fromkeys(words)))

    @cases.family("detours", 3)
    def detours(random: Random, index: int) -> Input:
        return with_detours(random, 100 << index, max_length, some_letters(random, 3))

    @cases.family("missing-word", 2)
    def missing_word(random: Random, index: int) -> Input:
        route = chain(random, 40, max_length, alphabet)
        missing = route[[20, -1][index]]
        return listed(random, route[0], route[-1], [word for word in route if word != missing])

    # The second has the largest answer.
    @cases.family("one-long-ladder", 2)
    def one_long_ladder(random: Random, index: int) -> Input:
        size, length = [(300, 4), (max_words + 1, max_length)][index]
        begin, *words = chain(random, size, length, alphabet)
        return begin, words[-1], random.shuffle(words)

    # The number of shortest ladders is huge, so a word must not be explored once for each.
    @cases.family("many-ladders", 2)
    def many_ladders(random: Random, index: int) -> Input:
        words = all_words([["az"] * max_length, ["amz"] * 3 + ["az"] * 7][index])
        return listed(random, words[0], words[-1], words)

    # Each word has dozens of neighbours, but none is in the other half.
    @cases.family("two-halves", 1)
    def two_halves(random: Random, index: int) -> Input:
        halves = [all_words([letters] * 3) for letters in (alphabet[:13], alphabet[13:])]
        return listed(random, "aaa", "zzz", halves[0] + halves[1])

    # Few letters, so that many ladders cross, and a search from both ends meets in many places.
    @cases.sweep
    def crowded(random: Random) -> Input:
        length, count = random.pick([(2, 4), (2, 6), (3, 3), (3, 4), (4, 2), (4, 3), (5, 2)])
        words = random.shuffle(all_words([some_letters(random, count)] * length))
        words = words[: random.between(4, min(26, 2 * len(words) // 3))]
        return listed(random, words[0], words[1], words)

    # A winding ladder with dead ends and shortcuts, which may have lost a word.
    @cases.sweep
    def winding(random: Random) -> Input:
        letters = some_letters(random, random.between(3, 5))
        route = chain(random, random.between(3, 10), random.pick([2, 3, 4, max_length]), letters)
        words = grown(random, route, random.between(0, 12), letters)
        if random.between(0, 4) == 0:
            words.remove(random.pick(route[1:]))
        return listed(random, route[0], route[-1], words)

    @cases.sweep
    def few_detours(random: Random) -> Input:
        letters = some_letters(random, 3)
        return with_detours(random, random.between(5, 12), random.between(4, 6), letters)

    # Two routes round a ring, often of nearly the same length.
    @cases.sweep
    def ring(random: Random) -> Input:
        letters = some_letters(random, random.between(3, 6))
        words = [a + b for i, b in enumerate(letters) for a in (letters[i - 1], b)]
        begin, end = random.shuffle(list(words))[:2]
        return listed(random, begin, end, grown(random, words, random.between(0, 3), letters))

    # Every word is explored, and a scan of the unseen words stays long for most of the search.
    @cases.growth("one-long-ladder")
    def long_ladder(random: Random, n: int) -> Input:
        begin, *words = chain(random, n + 1, 6, alphabet)
        return begin, words[-1], random.shuffle(words)
