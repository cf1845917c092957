from tromino import Cases, Random

Case = tuple[list[int], list[int]]


def define(cases: Cases) -> None:
    @cases.family("each-small-size", 9)
    def each_small_size(random: Random, index: int) -> Case:
        first, second = (sorted(random.ints(count, -9, 9)) for count in divmod(index, 3))
        return first, second

    @cases.family("ties", 3)
    def ties(random: Random, index: int) -> Case:
        return sorted(random.ints(25, -index, index)), sorted(random.ints(25, -index, index))

    # One list ends before the other begins, the two take turns, or one has a single node.
    @cases.family("dealt", 6)
    def dealt(random: Random, index: int) -> Case:
        values = [-100, *sorted(random.distinct(48, -99, 99)), 100]
        first, second = [
            (values[:20], values[20:]),
            (values[::2], values[1::2]),
            (values[25:26], values[:25] + values[26:]),
        ][index // 2]
        return (first, second) if index % 2 == 0 else (second, first)

    @cases.family("only-the-second", 1)
    def only_the_second(random: Random, index: int) -> Case:
        return [], sorted(random.ints(50, -100, 100))
