import json
import re

from tromino import Cases, Random, bilingual, reject, require

Arguments = tuple[list[int]]
# The rows and the columns of a matrix.
Shape = tuple[int, int]

TOKEN = re.compile(r"A[0-9]{1,9}|.", re.DOTALL)
# An output that is this many times as long as a right one is not read.
MOST_EXCESS = 20

TRAPS = [
    [2, 9, 5],  # a single product has brackets too
    [1, 5, 6, 7, 8],  # from left to right
    [8, 7, 6, 5, 1],  # from right to left
    [9, 8, 1, 8, 9],  # both factors of the last product are products
    [2, 1, 2, 3],  # the cheapest product is not the one to start with
    [4, 4, 4, 4, 4, 4],  # every order is right
    [1000, 1000, 1000, 1000, 1000, 1],  # a bad order costs more than 2^31, though the best does not
]


def require_name(name: str, at: int, number: int, count: int) -> None:
    require(
        number <= count,
        bilingual(
            "there is {0} at index {1}, but the chain ends with A{2}",
            "下标 {1} 处出现了 {0}，但矩阵链到 A{2} 就结束了",
            name,
            at,
            count,
        ),
    )
    require(
        name == f"A{number}",
        bilingual(
            "expected A{0} at index {1}, got {2}: the matrices must come in order, from A1",
            "下标 {1} 处应为 A{0}，实际是 {2}：矩阵必须从 A1 开始按顺序出现",
            number,
            at,
            name,
        ),
    )


def cost_of(dims: list[int], order: str) -> int:
    """Rejects an order that is not written as the statement says."""
    count, number, cost = len(dims) - 1, 0, 0
    factors: list[Shape] = []
    # For each open bracket, its index and the number of factors before it.
    opened: list[tuple[int, int]] = []
    for match in TOKEN.finditer(order):
        token, at = match[0], match.start()
        if token == "(":
            opened.append((at, len(factors)))
        elif token == ")":
            require(
                opened,
                bilingual('the ")" at index {0} closes nothing', "下标 {0} 处的右括号没有配对", at),
            )
            start, before = opened.pop()
            require(
                len(factors) - before == 2,
                bilingual(
                    "the brackets at indices {0} and {1} must hold 2 factors, but hold {2}",
                    "下标 {0} 和 {1} 处的这对括号里应有 2 个因子，实际有 {2} 个",
                    start,
                    at,
                    len(factors) - before,
                ),
            )
            (rows, inner), (_, columns) = factors[-2:]
            factors[-2:] = [(rows, columns)]
            cost += rows * inner * columns
        elif len(token) > 1:
            number += 1
            require_name(token, at, number, count)
            factors.append((dims[number - 1], dims[number]))
        else:
            reject(
                bilingual(
                    "expected a bracket or a name such as A1 at index {0}, got {1}",
                    "下标 {0} 处应为括号或 A1 这样的矩阵名，实际是 {1}",
                    at,
                    json.dumps(token),
                )
            )
    if opened:
        at = opened[-1][0]
        reject(bilingual('the "(" at index {0} is never closed', "下标 {0} 处的左括号没有配对", at))
    require(number == count, bilingual("A{0} is missing", "缺少矩阵 A{0}", number + 1))
    require(
        len(factors) == 1,
        bilingual(
            "{0} factors are outside all brackets: every product needs brackets, even the last",
            "最外层有 {0} 个因子没有括起来：每一次乘法都要加括号，最后一次也不例外",
            len(factors),
        ),
    )
    return cost


def check(dims: list[int], order: str, answer: str) -> None:
    require(
        len(order) < MOST_EXCESS * len(answer),
        bilingual(
            "the order has {0} characters, but a right one has {1}",
            "输出有 {0} 个字符，而正确的计算次序只有 {1} 个",
            len(order),
            len(answer),
        ),
    )
    cost, best = cost_of(dims, order), cost_of(dims, answer)
    if cost < best:
        raise ValueError(f"the reference's order costs {best}, but another costs {cost}")
    require(
        cost == best,
        bilingual(
            "this order costs {0}, but the cheapest costs {1}",
            "这种计算次序的代价是 {0}，而最小代价是 {1}",
            cost,
            best,
        ),
    )


def define(cases: Cases) -> None:
    max_length, max_side = cases.high("len(dims)"), cases.high("dims[i]")
    cases.checker(check)

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Arguments:
        return (TRAPS[index],)

    # From ten matrices on, a name has two digits.
    @cases.family("small", 6)
    def small(random: Random, index: int) -> Arguments:
        return (random.ints(6 + index + index // 3, 2, 40),)

    # Even the best order costs more than 2^32. The costs of the others are close to it.
    @cases.family("large-sides", 3)
    def large_sides(random: Random, index: int) -> Arguments:
        return (random.ints((9, 13, max_length)[index], max_side * 9 // 10, max_side),)

    @cases.family("thin-and-wide", 2)
    def thin_and_wide(random: Random, index: int) -> Arguments:
        ranges = (20, 40), (max_side // 2, max_side)
        return ([random.between(*ranges[at % 2]) for at in range((10, max_length)[index])],)

    # The best order starts in the middle, and its brackets nest deeply.
    @cases.family("peak", 2)
    def peak(random: Random, index: int) -> Arguments:
        sides = sorted(random.ints((9, max_length)[index], max_side // 5, max_side))
        return (sides[::2] + sides[1::2][::-1],)

    @cases.sweep
    def many_ties(random: Random) -> Arguments:
        sides = random.ints(random.between(2, 3), 1, 6)
        return ([random.pick(sides) for _ in range(random.between(4, 9))],)

    # With no side much smaller than the others, no greedy rule finds the best order.
    @cases.sweep
    def close_sides(random: Random) -> Arguments:
        low = random.pick((2, 5, 20, max_side // 2))
        return (random.ints(random.between(4, 9), low, 2 * low),)

    @cases.sweep
    def costs_overflow(random: Random) -> Arguments:
        dims = random.ints(random.between(5, 9), max_side * 4 // 5, max_side)
        dims[random.between(0, len(dims) - 1)] = random.between(1, max_side)
        return (dims,)
