"""The cases hold every n. Many orders are right, so a checker decides."""

from tromino import Cases, bilingual, reject, require


def check_values(n: int, codes: list[int]) -> None:
    size = 2**n
    require(
        len(codes) == size,
        bilingual(
            "expected {0} numbers, got {1}", "应有 {0} 个数，实际有 {1} 个", size, len(codes)
        ),
    )
    require(
        codes[0] == 0,
        bilingual("the list starts with {0}, not 0", "第一个数是 {0}，而不是 0", codes[0]),
    )
    index_of: dict[int, int] = {}
    for index, code in enumerate(codes):
        if not 0 <= code < size:
            reject(
                bilingual(
                    "index {0} holds {1}, which is not from 0 to {2}",
                    "下标 {0} 处的 {1} 不在 0 到 {2} 之间",
                    index,
                    code,
                    size - 1,
                )
            )
        if index_of.setdefault(code, index) != index:
            reject(
                bilingual(
                    "{0} appears twice, at indices {1} and {2}",
                    "{0} 重复出现在下标 {1} 和 {2} 处",
                    code,
                    index_of[code],
                    index,
                )
            )


def check_steps(n: int, codes: list[int]) -> None:
    """The codes are distinct, so two of them differ in at least one bit."""
    for index, code in enumerate(codes):
        following = codes[(index + 1) % len(codes)]
        changed = code ^ following
        if changed & (changed - 1):
            place = (
                bilingual("at indices {0} and {1}", "下标 {0} 和 {1} 处", index, index + 1)
                if index + 1 < len(codes)
                else bilingual("at the two ends", "序列首尾")
            )
            reject(
                bilingual(
                    "the values {1} and {2} {0} differ in {3} bits, not 1: "
                    "in binary they are {4} and {5}",
                    "{0}的 {1} 与 {2} 有 {3} 位不同，而不是 1 位：它们的二进制是 {4} 和 {5}",
                    place,
                    code,
                    following,
                    f"{changed:b}".count("1"),
                    f"{code:0{n}b}",
                    f"{following:0{n}b}",
                )
            )


def define(cases: Cases) -> None:
    @cases.checker
    def check(n: int, output: list[int], answer: list[int]) -> None:
        check_values(n, output)
        check_steps(n, output)
