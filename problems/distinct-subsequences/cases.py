from collections import defaultdict

from tromino import Cases, Random, bilingual, require

Input = tuple[str, str]

INT_MAX = 2**31 - 1


def count_ways(s: str, t: str) -> int:
    places = defaultdict(list)
    for j in reversed(range(len(t))):
        places[t[j]].append(j)
    ways = [1] + [0] * len(t)
    for letter in s:
        for j in places[letter]:
            ways[j + 1] += ways[j]
    return ways[-1]


def some_of(random: Random, text: str, count: int) -> str:
    return "".join(text[i] for i in sorted(random.distinct(count, 0, len(text) - 1)))


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    letters = cases.chars("s")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ("z", "z"),
            ("A", "a"),
            ("a", "aa"),
            ("ab", "ba"),
            ("aab", "ab"),
            ("abb", "ab"),
            ("AaZzAaZz", "AZz"),
        ]
        return inputs[index]

    @cases.family("mixed", 5)
    def mixed(random: Random, index: int) -> Input:
        s = random.text((10, 18, 32, 120, 400)[index], ("ab", "abA", "ab", "abcd", letters)[index])
        return s, some_of(random, s, (3, 6, 12, 6, 14)[index])

    @cases.family("uneven", 3)
    def uneven(random: Random, index: int) -> Input:
        text = random.text(max_length, letters)
        return [("Z" * max_length, "Z"), (text[0], text), (text[:50], text[:51])][index]

    # The answers are above 10^9 + 7, and the last is the largest that is allowed.
    @cases.family("large-answer", 3)
    def large_answer(random: Random, index: int) -> Input:
        if index < 2:
            return [("a" * 33, "a" * 16), ("a" * 215 + "b" * 305, "aabb")][index]
        # After one copy of t, each doubled letter takes the count from c to 2c + 1.
        t = "".join(random.shuffle(list(letters))[:31])
        return t + "".join(letter * 2 for letter in t[1:]), t

    # The counts for the prefixes and the suffixes of t pass 32 bits, and then 64 bits. They do so
    # even if cells with too few letters left in s are skipped, but they never reach the answer.
    @cases.family("huge-unused-counts", 2)
    def huge_unused_counts(random: Random, index: int) -> Input:
        end, middle = "a" * (12, 40)[index], "a" * (40, 200)[index]
        return end + "bbb" + middle + "cc" + end, end + "bc" + end

    # A search from either end finds no way, very many times. A memo must remember zeros too.
    @cases.family("no-way", 1)
    def no_way(random: Random, index: int) -> Input:
        return "a" * 150 + "cb" + "a" * 150, "a" * 50 + "bc" + "a" * 50

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return "a" * max_length, "a" * (max_length - 3)
        s = random.text(max_length, ("ab", letters)[index - 1])
        return s, some_of(random, s, (max_length - 8, max_length)[index - 1])

    @cases.sweep
    def chosen_from_s(random: Random) -> Input:
        alphabet = random.pick(["ab", "aA", "abc", "aAzZ", random.text(5, letters)])
        s = random.text(random.between(2, 26), alphabet)
        return s, some_of(random, s, random.between(1, len(s)))

    # Each run gives a binomial coefficient, until a stray letter joins or splits some runs.
    @cases.sweep
    def runs(random: Random) -> Input:
        heads = random.text(random.between(1, 4), "abB")
        s = "".join(letter * random.between(1, 6) for letter in heads)
        t = "".join(letter * random.between(1, 3) for letter in heads)
        at = random.between(0, len(s))
        return s[:at] + random.text(random.between(0, 2), "abB") + s[at:], t

    @cases.promise
    def fits(s: str, t: str) -> None:
        require(
            count_ways(s, t) <= INT_MAX,
            bilingual(
                "the answer does not fit in a signed 32-bit integer",
                "答案超出了 32 位有符号整数的范围",
            ),
        )

    # Nearly all pairs of letters match, and t is short enough to leave a wide choice of positions.
    @cases.growth("one-way")
    def one_way(random: Random, n: int) -> Input:
        end = "a" * (n // 4)
        return end + "b" + "a" * (n - 2 * len(end) - 2) + "c" + end, end + "bc" + end
