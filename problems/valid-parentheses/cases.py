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
