from tromino import Cases, Random

Input = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length, max_height = cases.high("len(heights)"), cases.high("heights[i]")

    def walk(random: Random, length: int, stride: int, highest: int) -> list[int]:
        heights = [random.between(0, highest)]
        for change in random.ints(length - 1, -stride, stride):
            heights.append(min(highest, max(0, heights[-1] + change)))
        return heights

    def rising(length: int) -> list[int]:
        return [(bar + 1) * max_height // length for bar in range(length)]

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> Input:
        inputs = [[0], [max_height], [0, 0, 0], [1, 1], [0, 9, 0], [max_height, 0, max_height]]
        return (inputs[index],)

    @cases.family("slopes", 4)
    def slopes(random: Random, index: int) -> Input:
        up = sorted(random.ints(12, 1, 30))
        down = sorted(random.ints(12, 1, 30), reverse=True)
        return ([up, down, up + down, down + up][index],)

    # The best rectangle is low and wide, and holds neither the tallest bar nor an end.
    @cases.family("low-and-wide", 3)
    def low_and_wide(random: Random, index: int) -> Input:
        width = 6 << 3 * index
        heights = [3 * width - 1, 1, *random.ints(width, 3, 5), 0, 4, 2]
        return (heights[:: random.pick([1, -1])],)

    # The same height occurs in several blocks, and the widest block is first, inside or last.
    @cases.family("equal-blocks", 3)
    def equal_blocks(random: Random, index: int) -> Input:
        widths = [2, 3]
        widths.insert(index, 4)
        return ([height for width in widths for height in [7] * width + [1]][:-1],)

    @cases.family("skyline", 5)
    def skyline(random: Random, index: int) -> Input:
        return (walk(random, 16 << index, 3 << index, 20 << 2 * index),)

    @cases.family("scattered", 2)
    def scattered(random: Random, index: int) -> Input:
        return (random.ints([20, 500][index], 0, max_height),)

    # The greatest area, two slopes on which a split at the lowest bar is slow, and a comb in which
    # no bar equals its neighbour. The comb's area has too many digits for a 32-bit float.
    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return ([max_height] * max_length,)
        if index == 1:
            return (rising(max_length),)
        if index == 2:
            return (rising(max_length)[::-1],)
        return ([0, *(max_height - 1 + bar % 2 for bar in range(max_length - 1))],)

    @cases.sweep
    def small_steps(random: Random) -> Input:
        return (walk(random, random.between(4, 16), random.between(1, 4), random.pick([5, 12])),)

    # Each rise builds a stack with ties, and the start of the next one clears a part of it.
    @cases.sweep
    def rises(random: Random) -> Input:
        heights: list[int] = []
        for _ in range(random.between(2, 4)):
            heights += sorted(random.ints(random.between(1, 5), random.between(0, 3), 9))
        return (heights[:: random.pick([1, -1])],)

    # Blocks of nearly the same area, so that a width that is wrong by one changes the winner.
    @cases.sweep
    def close_rivals(random: Random) -> Input:
        area = random.between(8, 40)
        heights: list[int] = []
        for width in random.distinct(3, 1, 6):
            heights += random.ints(width, area // width, area // width + 1)
            heights += random.ints(random.between(0, 1), 0, 2)
        return (heights,)

    @cases.growth("rising")
    def rising_bars(random: Random, n: int) -> Input:
        return (rising(n),)

    @cases.growth("falling")
    def falling_bars(random: Random, n: int) -> Input:
        return (rising(n)[::-1],)

    # For widening each bar, even if a bar that equals its neighbour is skipped.
    @cases.growth("comb")
    def comb(random: Random, n: int) -> Input:
        return ([1 + bar % 2 for bar in range(n)],)
