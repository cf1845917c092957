from tromino import Cases, Random


def define(cases: Cases) -> None:
    max_length = cases.high("len(height)")
    min_height, max_height = cases.low("height[i]"), cases.high("height[i]")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        rows = [
            [0, 0],
            [min_height, max_height],
            [max_height, max_height],
            [7, 4],
            [0, 9, 0],
            [5, 1, 6, 1, 5],
        ]
        return (rows[index],)

    @cases.family("mixed", 7)
    def mixed(random: Random, index: int) -> tuple[list[int]]:
        return (random.ints(5 << index, min_height, max_height if index % 2 else 9),)

    # Two towers beat the widest container, and each is hidden behind the lowest wall.
    @cases.family("towers", 4)
    def towers(random: Random, index: int) -> tuple[list[int]]:
        first, second = random.ints(2, max_height // 2, max_height)
        before, after = [(0, 12), (12, 0), (3, 20), (20, 3)][index]
        middle = [0, first, *random.ints(index, 0, 20), second, 0]
        return (random.ints(before, 1, 20) + middle + random.ints(after, 1, 20),)

    @cases.family("slopes", 4)
    def slopes(random: Random, index: int) -> tuple[list[int]]:
        up, other = (sorted(random.ints(100, min_height, max_height)) for _ in range(2))
        return ([up, up[::-1], up + other[::-1], up[::-1] + other][index],)

    @cases.family("largest-area", 1)
    def largest_area(random: Random, index: int) -> tuple[list[int]]:
        return ([max_height, *random.ints(max_length - 2, 0, 9), max_height],)

    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        height = random.ints(max_length, min_height, max_height)
        if index:
            height.sort()
        return (height[::2] + height[::-2] if index == 2 else height,)
