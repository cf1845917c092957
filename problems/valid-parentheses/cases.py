from tromino import Cases, Random

PAIRS = ["()", "[]", "{}"]


def balanced(random: Random, pairs: int) -> str:
    text: list[str] = []
    awaited: list[str] = []
    while pairs:
        if awaited and random.between(0, 1):
            text.append(awaited.pop())
        else:
            opening, closing = random.pick(PAIRS)
            text.append(opening)
            awaited.append(closing)
            pairs -= 1
    return "".join(text + awaited[::-1])


def nested(random: Random, depth: int, core: str) -> str:
    pairs = [random.pick(PAIRS) for _ in range(depth)]
    return "".join([*(pair[0] for pair in pairs), core, *(pair[1] for pair in pairs[::-1])])


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")

    @cases.family("corners", 4)
    def corners(random: Random, index: int) -> tuple[str]:
        return (["{}", "][", "[]))", "{}[["][index],)

    @cases.family("balanced", 9)
    def any_balanced(random: Random, index: int) -> tuple[str]:
        return (balanced(random, min(max_length // 2, 3 * (index + 1) << index)),)

    @cases.family("wrong-kind", 6)
    def wrong_kind(random: Random, index: int) -> tuple[str]:
        core = ["(]", "(}", "[)", "[}", "{)", "{]"][index]
        return (balanced(random, index) + nested(random, index, core),)

    # Each kind is balanced on its own.
    @cases.family("crossed", 2)
    def crossed(random: Random, index: int) -> tuple[str]:
        first, second = (PAIRS[each] for each in random.distinct(2, 0, 2))
        core = first[0] + second[0] + balanced(random, 2) + first[1] + second[1]
        return (nested(random, [2, max_length // 2 - 4][index], core),)

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> tuple[str]:
        half = max_length // 2
        texts = [
            nested(random, half, ""),
            "".join(random.pick(PAIRS) for _ in range(half)),
            "((" + balanced(random, half - 1),
            balanced(random, half - 1) + "}{",
        ]
        return (texts[index],)

    # The fault lies under or amid a deep stack, which a stack packed into an integer forgets.
    @cases.family("buried", 6)
    def buried(random: Random, index: int) -> tuple[str]:
        first, second = (PAIRS[each] for each in random.distinct(2, 0, 2))
        inner = nested(random, [40, 70, 300][index % 3], "")
        core = first[0] + second[0] + inner + first[1] + second[1]
        return (nested(random, index // 3 * 300, core),)

    # One kind is nested past what a byte can count: balanced, or with 256 too few or too many.
    @cases.family("byte-counts", 3)
    def byte_counts(random: Random, index: int) -> tuple[str]:
        opening, closing = random.pick(PAIRS)
        return (opening * 300 + closing * (300 + 256 * (index - 1)),)

    @cases.sweep
    def any_shape(random: Random) -> tuple[str]:
        return (nested(random, random.between(0, 4), balanced(random, random.between(2, 12))),)

    # Balanced, often with only two kinds, so that a bracket has many false partners.
    @cases.sweep
    def few_kinds(random: Random) -> tuple[str]:
        old, new = random.pick(PAIRS), random.pick(PAIRS)
        parts = [balanced(random, random.between(1, 4)) for _ in range(2)]
        text = "".join(nested(random, random.between(0, 2), random.pick(parts)) for _ in range(3))
        return (text.translate(str.maketrans(old, new)),)

    # Two brackets change places, so each kind still has as many of both.
    @cases.sweep
    def two_swapped(random: Random) -> tuple[str]:
        text = list(nested(random, random.between(0, 3), balanced(random, random.between(2, 7))))
        movable = random.pick([")]}", "([{", "()[]{}", random.pick(PAIRS)])
        places = [place for place, bracket in enumerate(text) if bracket in movable]
        first, second = random.shuffle(places)[:2]
        text[first], text[second] = text[second], text[first]
        return ("".join(text),)

    # Each kind is balanced on its own, and pairs cross inside others of the same kinds.
    @cases.sweep
    def crossed_inside(random: Random) -> tuple[str]:
        first, second = (PAIRS[each] for each in random.distinct(2, 0, 2))
        gaps = [balanced(random, random.pick([0, 0, 1, 2])) for _ in range(3)]
        text = first[0] + gaps[0] + second[0] + gaps[1] + first[1] + gaps[2] + second[1]
        for _ in range(random.between(0, 4)):
            opening, closing = random.pick([first, second, *PAIRS])
            text = opening + text + balanced(random, random.pick([0, 0, 1])) + closing
        return (text,)

    # One pair faces outwards, or has halves of two kinds, or lacks a half.
    @cases.sweep
    def one_bad_pair(random: Random) -> tuple[str]:
        left, right = (random.text(random.pick([0, 1, 1, 1]), "()[]{}") for _ in range(2))
        before, inside, after = (balanced(random, random.between(0, 3)) for _ in range(3))
        return (nested(random, random.between(0, 2), before + left + inside + right + after),)

    # Each pass that erases pairs finds only one. An odd n is rounded down, to keep the text valid.
    @cases.growth("nested")
    def deepest(random: Random, n: int) -> tuple[str]:
        return (nested(random, n // 2, ""),)

    # For copying the rest of the text after each pair.
    @cases.growth("side-by-side")
    def side_by_side(random: Random, n: int) -> tuple[str]:
        return ("".join(random.pick(PAIRS) for _ in range(n // 2)),)
