from collections import Counter

from tromino import Cases, Random, require

LONGEST = 3000
LARGEST = 10**5


def define(cases: Cases) -> None:
    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        arrays = [
            [0] * 4,
            [0, 7, 0],
            [8, -4, -4],
            [4, -8, 4],
            [LARGEST, 0, -LARGEST],
            [LARGEST, -LARGEST // 2, -LARGEST, LARGEST // 2, -LARGEST // 2, LARGEST // 2],
            [-5, 2, 2, 3, 3],
            [-9, -2, -6],
        ]
        return (arrays[index],)

    @cases.family("crowded", 6)
    def crowded(random: Random, index: int) -> tuple[list[int]]:
        return (random.ints(8 << index, -3 << index // 2, 3 << index // 2),)

    @cases.family("distinct", 3)
    def distinct(random: Random, index: int) -> tuple[list[int]]:
        reach = 5 << 2 * index
        return (random.distinct(2 * reach - 2, -reach, reach),)

    @cases.family("one-sign", 2)
    def one_sign(random: Random, index: int) -> tuple[list[int]]:
        nums = [value * [1, -1][index] for value in random.ints(50, 1, LARGEST)]
        return (random.shuffle(nums + [0] * (2 + index)),)

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        if index == 0:
            return ([0] * LONGEST,)
        if index == 1:
            # Three odd values never add up to 0.
            return ([value | 1 for value in random.ints(LONGEST, -LARGEST, LARGEST - 1)],)
        if index == 2:
            return (random.ints(LONGEST, -LARGEST, LARGEST),)
        return (random.shuffle(random.ints(500, -40, 40) + random.ints(LONGEST - 500, 1, LARGEST)),)

    @cases.explainer
    def why_invalid(nums: list[int], triple: list[int]) -> None:
        require(len(triple) == 3, "its length is ", len(triple), ", not 3")
        require(sum(triple) == 0, "it adds up to ", sum(triple))
        for value, count in Counter(triple).items():
            require(value in nums, value, " is not in nums")
            require(count <= nums.count(value), "it holds ", value, " more often than nums does")
