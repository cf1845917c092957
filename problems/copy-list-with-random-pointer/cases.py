from tromino import Cases, Random

Input = tuple[list[list[int | None]]]


def linked(values: list[int], targets: list[int]) -> Input:
    """A target outside the list stands for null."""
    pairs = zip(values, targets, strict=True)
    return ([[value, at if 0 <= at < len(values) else None] for value, at in pairs],)


def define(cases: Cases) -> None:
    longest, least, most = cases.high("len(head)"), cases.low("head.val"), cases.high("head.val")

    @cases.family("one-node", 2)
    def one_node(random: Random, index: int) -> Input:
        return linked(random.ints(1, -9, 9), [index - 1])

    @cases.family("two-equal-nodes", 9)
    def two_equal_nodes(random: Random, index: int) -> Input:
        return linked(random.ints(1, -9, 9) * 2, [index // 3 - 1, index % 3 - 1])

    @cases.family("few-values", 3)
    def few_values(random: Random, index: int) -> Input:
        length = [6, 40, longest][index]
        values = random.ints(length, 0, 2)
        return linked(values, random.ints(length, -1, length - 1))

    @cases.family("patterns", 5)
    def patterns(random: Random, index: int) -> Input:
        """Each points to itself, the next, the one before, its mirror image, or the tail."""
        last = longest - 1
        targets = [[at, at + 1, at - 1, last - at, last][index] for at in range(longest)]
        return linked(random.distinct(longest, least, most), targets)
