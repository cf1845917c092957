"""The cases hold every n. Only one answer is right, but a checker can name the move that fails."""

from tromino import Cases, bilingual, reject, require

Moves = list[list[int]]
Pegs = dict[int, list[int]]


def broken_rule(pegs: Pegs, move: list[int]) -> object:
    """Why the move cannot be made, or None if it can."""
    if len(move) != 2:
        return bilingual(
            "expected 2 numbers, [from, to], got {0}",
            "应有 [from, to] 两个数，实际有 {0} 个",
            len(move),
        )
    for peg in move:
        if peg not in pegs:
            return bilingual(
                "there is no peg {0}; the pegs are 1, 2 and 3",
                "没有 {0} 号柱，柱子的编号是 1、2、3",
                peg,
            )
    source, target = move
    if source == target:
        return bilingual("it goes from peg {0} to the same peg", "起点和终点都是 {0} 号柱", source)
    if not pegs[source]:
        return bilingual("it takes from peg {0}, which is empty", "{0} 号柱上没有圆盘可取", source)
    if pegs[target] and pegs[target][-1] < pegs[source][-1]:
        return bilingual(
            "it puts disc {0} from peg {1} on the smaller disc {2} on peg {3}",
            "把 {1} 号柱的 {0} 号圆盘放到了 {3} 号柱更小的 {2} 号圆盘上",
            pegs[source][-1],
            source,
            pegs[target][-1],
            target,
        )
    return None


def define(cases: Cases) -> None:
    @cases.checker
    def check(n: int, output: Moves, answer: Moves) -> None:
        if output == answer:
            return
        pegs: Pegs = {1: list(range(n, 0, -1)), 2: [], 3: []}
        for number, move in enumerate(output, 1):
            if rule := broken_rule(pegs, move):
                reject(bilingual("move {0}: {1}", "第 {0} 次移动：{1}", number, rule))
            source, target = move
            pegs[target].append(pegs[source].pop())
        if left := [(pegs[peg][0], peg) for peg in (1, 2) if pegs[peg]]:
            disc, peg = max(left)
            reject(
                bilingual(
                    "at the end, disc {0} is on peg {1}, not on peg 3",
                    "结束时 {0} 号圆盘在 {1} 号柱上，而不在 3 号柱上",
                    disc,
                    peg,
                )
            )
        require(
            len(output) <= len(answer),
            bilingual(
                "the tower reaches peg 3 in {0} moves, but the fewest is {1}",
                "圆盘都移到了 3 号柱，但用了 {0} 次移动，而最少只需 {1} 次",
                len(output),
                len(answer),
            ),
        )
