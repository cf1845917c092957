import re
from string import ascii_lowercase

from tromino import Cases, Random, bilingual, require

Input = tuple[str]

MAX_COUNT = 300
MAX_DECODED = 10**5


def encoded(random: Random, length: int, counts: list[int], letters: str) -> str:
    """A well-formed string of exactly this length."""
    text = ""
    while room := length - len(text):
        opening = f"{random.pick(counts)}["
        room_inside = room - len(opening) - 1
        if room_inside > 0 and random.between(0, 2):
            inside = encoded(random, random.between(1, room_inside), counts, letters)
            text += f"{opening}{inside}]"
        else:
            text += random.pick(letters)
    return text


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")

    @cases.family("corners", 4)
    def corners(random: Random, index: int) -> Input:
        return (["z", "1[a]", "4[az]", random.text(max_length, ascii_lowercase)][index],)

    # Counts with a zero inside or at the end, past a byte, and different when read backwards.
    @cases.family("long-counts", 5)
    def long_counts(random: Random, index: int) -> Input:
        count = [12, 90, 105, 267, MAX_COUNT][index]
        return (f"{random.text(index % 2, 'xy')}{count}[{random.text(2, 'abc')}]2[d]",)

    # Letters before, between and after groups; groups that touch; and groups that occur twice.
    @cases.family("shapes", 7)
    def shapes(random: Random, index: int) -> Input:
        texts = [
            "2[3[ab]]",
            "2[2[ab]cd]",
            "2[3[ab]2[cd]]",
            "ab2[cd3[ef]gh2[ij]kl]mn",
            "2[a]12[a]2[a]",
            "2[a2[b]]2[a2[c]]",
            "1[a]2[b]3[c]4[d]5[e]6[f]7[gh]i",
        ]
        return (texts[index],)

    @cases.family("deepest", 3)
    def deepest(random: Random, index: int) -> Input:
        depth = (max_length - 1) // 3
        texts = [
            "1[" * depth + "abc" + "]" * depth,
            "2[" * depth + "ab" + "]" * depth,
            "a2[b1[c2[d1[e2[fg]h]i]j]k]l",
        ]
        return (texts[index],)

    @cases.family("mixed", 5)
    def mixed(random: Random, index: int) -> Input:
        return (encoded(random, max_length - 2 * index, [1, 2, 3], ascii_lowercase),)

    # The first two decode to the greatest length.
    @cases.family("longest-result", 3)
    def longest_result(random: Random, index: int) -> Input:
        return (["250[200[ab]]", "10[100[a9[bcd2[efgh]]]]", "x299[y300[z]]w"][index],)

    @cases.sweep
    def any_shape(random: Random) -> Input:
        letters = random.pick(["ab", "abz", ascii_lowercase])
        return (encoded(random, random.between(5, max_length), [1, 1, 2, 2, 3], letters),)

    # One count has several digits, and its group lies inside, around or beside another.
    @cases.sweep
    def one_long_count(random: Random) -> Input:
        count = random.between(10, random.pick([12, 25, 25, 120]))
        before, between, after = (random.text(random.between(0, 1), "abc") for _ in range(3))
        first, second = random.shuffle([count, random.between(1, 2)])
        if random.between(0, 1):
            return (f"{before}{first}[{between}{second}[z]{after}]",)
        return (f"{before}{first}[y]{between}{second}[z]{after}",)

    @cases.promise
    def decodes(s: str) -> None:
        # For the whole string and each open group: its count, and its decoded length so far.
        counts, lengths = [1], [0]
        for part in re.findall(r"\d+\[|.", s):
            if part.isalpha():
                lengths[-1] += 1
            elif part == "]":
                require(len(counts) > 1, bilingual("a ] has no [", "有一个 ] 没有对应的 ["))
                inside = lengths.pop()
                require(inside, bilingual("a group is empty", "有一对方括号的内容为空"))
                lengths[-1] += counts.pop() * inside
            else:
                require(
                    len(part) > 1,
                    bilingual("a count and a [ must come together", "重复次数与 [ 必须一起出现"),
                )
                require(
                    part[0] != "0" and int(part[:-1]) <= MAX_COUNT,
                    bilingual(
                        "a count must be from 1 to 300, with no leading zero",
                        "重复次数必须在 1 到 300 之间，且没有前导零",
                    ),
                )
                counts.append(int(part[:-1]))
                lengths.append(0)
        require(len(counts) == 1, bilingual("a [ is never closed", "有一个 [ 没有闭合"))
        require(
            lengths[0] <= MAX_DECODED,
            bilingual("the result has over 100,000 letters", "解码结果超过了 100,000 个字母"),
        )
