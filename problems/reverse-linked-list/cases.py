from tromino import Cases, Random

Case = tuple[list[int]]


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(head)")
    min_value, max_value = cases.low("head.val"), cases.high("head.val")

    @cases.family("each-small-length", 6)
    def each_small_length(random: Random, index: int) -> Case:
        return (random.distinct(index + 1, -20, 20),)

    @cases.family("repeats", 3)
    def repeats(random: Random, index: int) -> Case:
        return (random.ints(8 * 5**index, -1, 1),)

    @cases.family("sorted", 2)
    def in_order(random: Random, index: int) -> Case:
        values = random.distinct(max_nodes - 1 + index, min_value, max_value)
        return (sorted(values, reverse=index == 1),)
