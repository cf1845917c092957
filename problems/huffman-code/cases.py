from itertools import pairwise

from tromino import Cases, Random, bilingual, reject, require

Case = tuple[list[int]]

# The most characters of a word that a reason shows.
SHOWN = 48

TRAPS = [
    [1, 1],  # the smallest input
    [7, 7, 7],  # equal counts, but words of different lengths
    [9, 1, 2],  # the counts are not sorted
    [1, 1, 2],  # a joined tree ties with a symbol
    [2, 2, 3, 3],  # a joined tree must wait for two symbols
    [1, 1, 5, 9],  # it must be joined again at once
    [5, 2, 2, 2, 2],  # the most even split at the root is not the best
    [1, 2, 4, 8, 16, 32],  # every level has a leaf
]


def shown(word: str) -> str:
    return word if len(word) <= SHOWN else word[:SHOWN] + "..."


def total_length(counts: list[int], words: list[str]) -> int:
    return sum(count * len(words[symbol]) for symbol, count in enumerate(counts))


def check_bits(words: list[str]) -> None:
    for symbol, word in enumerate(words):
        if not word:
            reject(bilingual("word {0} is empty", "码字 {0} 是空串", symbol))
        if rest := word.lstrip("01"):
            reject(
                bilingual(
                    "word {0} has a character other than 0 and 1 at index {1}",
                    "码字 {0} 在下标 {1} 处的字符既不是 0 也不是 1",
                    symbol,
                    len(word) - len(rest),
                )
            )


def check_prefixes(words: list[str]) -> None:
    # In sorted order, a word that begins any other word begins the next one.
    for first, second in pairwise(sorted(range(len(words)), key=words.__getitem__)):
        if not words[second].startswith(words[first]):
            continue
        prefix, word = shown(words[first]), shown(words[second])
        require(
            words[first] != words[second],
            bilingual(
                'words {0} and {1} are both "{2}"',
                '码字 {0} 和 {1} 都是 "{2}"',
                first,
                second,
                word,
            ),
        )
        reject(
            bilingual(
                'word {0}, "{2}", is a prefix of word {1}, "{3}"',
                '码字 {0}（"{2}"）是码字 {1}（"{3}"）的前缀',
                first,
                second,
                prefix,
                word,
            )
        )


def check(counts: list[int], words: list[str], answer: list[str]) -> None:
    require(
        len(words) == len(counts),
        bilingual(
            "expected {0} words, one for each symbol, got {1}",
            "应有 {0} 个码字，每种字符一个，实际有 {1} 个",
            len(counts),
            len(words),
        ),
    )
    check_bits(words)
    check_prefixes(words)
    total, least = total_length(counts, words), total_length(counts, answer)
    require(
        total <= least,
        bilingual(
            "this is a prefix code, but its total length is {0}, and the least is {1}",
            "这是前缀码，但编码总长是 {0}，而最小总长是 {1}",
            total,
            least,
        ),
    )


def fibonacci(most: int) -> list[int]:
    numbers = [1, 1]
    while numbers[-2] + numbers[-1] <= most:
        numbers.append(numbers[-2] + numbers[-1])
    return numbers


def define(cases: Cases) -> None:
    max_symbols, max_count = cases.high("len(counts)"), cases.high("counts[i]")

    cases.checker(check)

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return (TRAPS[index],)

    @cases.family("extremes", 2)
    def extremes(random: Random, index: int) -> Case:
        return ([[max_count, max_count], [1, max_count, 1, max_count, 1]][index],)

    @cases.family("small", 5)
    def small(random: Random, index: int) -> Case:
        return (random.ints(6 + 3 * index, 1, [9, 100, 4, max_count, 1000][index]),)

    # These counts give the deepest trees. With the common symbols above them, words pass 32 bits.
    @cases.family("deep", 2)
    def deep(random: Random, index: int) -> Case:
        rare = fibonacci(max_count)
        common = random.ints(index * (max_symbols - len(rare)), max_count * 9 // 10, max_count)
        return (random.shuffle(rare + common),)

    # The first has the largest total length, which needs more than 32 bits.
    @cases.family("all-equal", 2)
    def all_equal(random: Random, index: int) -> Case:
        return ([[max_count] * max_symbols, [1] * (2**12 + 1)][index],)

    @cases.family("large", 1)
    def large(random: Random, index: int) -> Case:
        return (random.ints(max_symbols, 1, max_count),)

    # As with the words of a real text, the k-th most common has about 1/k of the largest count.
    @cases.family("skewed", 1)
    def skewed(random: Random, index: int) -> Case:
        return (random.shuffle([max_count // rank for rank in range(1, max_symbols + 1)]),)

    @cases.sweep
    def ties(random: Random) -> Case:
        return (random.ints(random.between(3, 14), 1, random.pick([2, 4, 9])),)

    @cases.sweep
    def many_sizes(random: Random) -> Case:
        powers = random.ints(random.between(3, 14), 1, random.pick([4, 8, 16]))
        return ([random.between(1, min(2**power, max_count)) for power in powers],)

    # A count is the sum of two others, or misses it by one, so the order of the joins is close.
    @cases.sweep
    def near_sums(random: Random) -> Case:
        counts = random.ints(random.between(2, 4), 1, random.pick([3, 20]))
        for _ in range(random.between(1, 8)):
            counts.append(sum(random.shuffle(counts)[:2]) + random.between(-1, 1))
        return (random.shuffle(counts),)

    @cases.growth("random")
    def any_counts(random: Random, n: int) -> Case:
        return (random.ints(n, 1, max_count),)
