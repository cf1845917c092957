from tromino import Cases, Random

Input = tuple[str]


def balanced(random: Random, pairs: int) -> str:
    text: list[str] = []
    depth = 0
    while pairs:
        if depth and random.between(0, 1):
            text.append(")")
            depth -= 1
        else:
            text.append("(")
            depth += 1
            pairs -= 1
    return "".join(text) + ")" * depth


def pieces(random: Random, sizes: list[int], closing: int) -> str:
    """Balanced pieces between unmatched brackets, of which the first `closing` are `)`."""
    text = balanced(random, sizes[0])
    for cut, pairs in enumerate(sizes[1:]):
        text += (")" if cut < closing else "(") + balanced(random, pairs)
    return text


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        return (["", "(", ")", "()", ")(", "())(", "()(()"][index],)

    @cases.family("balanced", 3)
    def all_balanced(random: Random, index: int) -> Input:
        return (balanced(random, 4 << 3 * index),)

    # The longest piece is first, inside or last, and the cuts are all (, of both kinds, or all ).
    @cases.family("narrow-lead", 9)
    def narrow_lead(random: Random, index: int) -> Input:
        place, closing = divmod(index, 3)
        sizes = [3 + 2 * index] * 3
        sizes[place] += 1
        return (pieces(random, sizes, closing),)

    @cases.family("scattered", 3)
    def scattered(random: Random, index: int) -> Input:
        return (random.text(20 << 3 * index, "()"),)

    # The depth passes what a byte can count, with 256 brackets too many on one side.
    @cases.family("deep", 2)
    def deep(random: Random, index: int) -> Input:
        opening, closing = [(556, 300), (300, 556)][index]
        return ("(" * opening + ")" * closing,)

    # The greatest answer in two shapes, two strings on which every scan from an opening bracket
    # runs to the end, and long pieces between cuts of both kinds.
    @cases.family("longest", 5)
    def longest(random: Random, index: int) -> Input:
        half = max_length // 2
        texts = [
            "(" * half + ")" * half,
            "()" * half,
            "(" * max_length,
            "(()" * (max_length // 3),
            pieces(random, [half // 3 - 2, half // 3 + 1, half // 3], 1),
        ]
        return (texts[index],)

    @cases.sweep
    def cut_pieces(random: Random) -> Input:
        sizes = random.ints(random.between(2, 5), 0, random.pick([2, 4, 6]))
        return (pieces(random, sizes, random.between(0, len(sizes) - 1)),)

    # A balanced string in which one bracket is turned round, removed or doubled.
    @cases.sweep
    def one_fault(random: Random) -> Input:
        text = balanced(random, random.between(3, 14))
        at = random.between(0, len(text) - 1)
        fault = random.pick([")" if text[at] == "(" else "(", "", text[at] * 2])
        return (text[:at] + fault + text[at + 1 :],)

    # Each round that marks the innermost pairs finds only one.
    @cases.growth("nested")
    def nested(random: Random, n: int) -> Input:
        return ("(" * (n - n // 2) + ")" * (n // 2),)

    # A scan from any opening bracket runs to the end.
    @cases.growth("never-closed")
    def never_closed(random: Random, n: int) -> Input:
        return (("(()" * n)[:n],)

    # For walking back over the balanced piece after each pair.
    @cases.growth("side-by-side")
    def side_by_side(random: Random, n: int) -> Input:
        return (("()" * n)[:n],)
