from collections.abc import Sequence

from tromino import Cases, Random, bilingual, require

Input = tuple[list[str]]

OPERATORS = ("+", "-", "*", "/")
MAX_NUMBER = 200
NUMBERS = range(-MAX_NUMBER, MAX_NUMBER + 1)
NUMBER_TOKENS = set(map(str, NUMBERS))
INT32 = range(-(2**31), 2**31)


def apply(operator: str, left: int, right: int) -> int:
    if operator == "/":
        return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
    return {"+": left + right, "-": left - right, "*": left * right}[operator]


def spelt(value: int) -> list[str]:
    """An expression for any value of 32 bits."""
    if value in NUMBERS:
        return [str(value)]
    high = apply("/", value, MAX_NUMBER)
    return [*spelt(high), str(MAX_NUMBER), "*", str(value - high * MAX_NUMBER), "+"]


def expression(
    random: Random, count: int, numbers: Sequence[int], depth_percent: int, operators: str = "+-*/"
) -> list[str]:
    """Has `count` numbers. Where an operator could come, a number comes at `depth_percent`."""
    tokens: list[str] = []
    values: list[int] = []
    while count or len(values) > 1:
        if len(values) < 2 or (count and random.between(1, 100) <= depth_percent):
            values.append(random.pick(numbers))
            tokens.append(str(values[-1]))
            count -= 1
            continue
        right, left = values.pop(), values.pop()
        # Either the sum or the difference always fits.
        operator = next(
            each
            for each in (random.pick(operators), "+", "-")
            if (each != "/" or right) and apply(each, left, right) in INT32
        )
        values.append(apply(operator, left, right))
        tokens.append(operator)
    return tokens


def define(cases: Cases) -> None:
    max_numbers = (cases.high("len(tokens)") + 1) // 2

    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> Input:
        return (["0", "-200", "200 -200 -", "1 0 -5 / +", "-1 -1 * 0 -"][index].split(),)

    # Both signs on both sides: with a remainder, with none, and with a quotient of zero.
    @cases.family("division", 6)
    def division(random: Random, index: int) -> Input:
        texts = ["-19 5 /", "19 -5 /", "-19 -5 /", "-18 6 /", "4 -9 /", "19 5 / 5 *"]
        return (texts[index].split(),)

    # The ends of 32 bits, and quotients that a float of 32 bits gets wrong.
    @cases.family("wide", 6)
    def wide(random: Random, index: int) -> Input:
        low, high = INT32[0], INT32[-1]
        left, right, operator = [
            (high, low, "+"),
            (-1, low, "-"),
            (low, 1, "/"),
            (low, 7, "/"),
            (high, low, "/"),
            (1_999_999_999, -1_000_000_000, "/"),
        ][index]
        return ([*spelt(left), *spelt(right), operator],)

    @cases.family("mixed", 7)
    def mixed(random: Random, index: int) -> Input:
        return (expression(random, 4 << index, NUMBERS, 50),)

    # No deep stack, a middling one, and all the numbers first. A division or a product with zero
    # can hide an earlier error, so the last case has neither.
    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        depth_percent, operators = [(0, "+-*/"), (50, "+-+-*/"), (100, "+-")][index]
        return (expression(random, max_numbers, NUMBERS, depth_percent, operators),)

    # Small numbers often give zeros, equal operands and exact quotients.
    @cases.sweep
    def any_shape(random: Random) -> Input:
        numbers = random.pick([range(-3, 4), range(-12, 13), range(1, 10), NUMBERS])
        return (expression(random, random.between(2, 9), numbers, random.pick([0, 50, 100])),)

    # The dividend is a multiple of the divisor, or next to one, and the quotient is used again.
    @cases.sweep
    def near_multiple(random: Random) -> Input:
        divisor = random.between(1, random.pick([5, 200, 40_000])) * random.pick([-1, 1])
        reach = random.pick([2, 20, 40_000])
        dividend = divisor * random.between(-reach, reach) + random.between(-1, 1)
        return ([*spelt(dividend), *spelt(divisor), "/", "3", random.pick(OPERATORS)],)

    # The character codes of the operators are values too, and so are common marks for "no value".
    @cases.sweep
    def confusing_values(random: Random) -> Input:
        numbers = [*map(ord, OPERATORS), -1, 0, 1, -MAX_NUMBER, MAX_NUMBER]
        return (expression(random, random.between(2, 6), numbers, 50),)

    @cases.promise
    def evaluates(tokens: list[str]) -> None:
        values: list[int] = []
        for index, token in enumerate(tokens):
            if token in NUMBER_TOKENS:
                values.append(int(token))
                continue
            require(
                token in OPERATORS,
                bilingual(
                    "tokens[{0}] is neither an operator nor a plain integer from -200 to 200",
                    "tokens[{0}] 既不是运算符，也不是 -200 到 200 之间写法规范的整数",
                    index,
                ),
            )
            require(
                len(values) >= 2,
                bilingual("tokens[{0}] lacks an operand", "tokens[{0}] 缺少操作数", index),
            )
            right, left = values.pop(), values.pop()
            require(
                token != "/" or right != 0,
                bilingual("tokens[{0}] divides by zero", "tokens[{0}] 的除数为零", index),
            )
            values.append(apply(token, left, right))
            require(
                values[-1] in INT32,
                bilingual(
                    "the result of tokens[{0}] does not fit in 32 bits",
                    "tokens[{0}] 的运算结果超出了 32 位整数的范围",
                    index,
                ),
            )
        require(
            len(values) == 1,
            bilingual("there are too few operators for the numbers", "运算符太少，有多余的数"),
        )

    # Each search for the first operator passes all the numbers. An even n is rounded down.
    @cases.growth("numbers-first")
    def numbers_first(random: Random, n: int) -> Input:
        return (expression(random, (n + 1) // 2, NUMBERS, 100, "+-"),)

    # For copying the rest of the tokens after each operator.
    @cases.growth("operators-early")
    def operators_early(random: Random, n: int) -> Input:
        return (expression(random, (n + 1) // 2, NUMBERS, 0, "+-"),)
