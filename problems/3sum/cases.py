from collections import Counter

from tromino import Cases, Random, bilingual, require


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        arrays = [
            [0] * 4,
            [0, 7, 0],
            [8, -4, -4],
            [4, -8, 4],
            [max_value, 0, min_value],
            [max_value, min_value // 2, min_value, max_value // 2, min_value // 2, max_value // 2],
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
        nums = [value * [1, -1][index] for value in random.ints(50, 1, max_value)]
        return (random.shuffle(nums + [0] * (2 + index)),)

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        if index == 0:
            return ([0] * max_length,)
        if index == 1:
            # Three odd values never add up to 0.
            return ([value | 1 for value in random.ints(max_length, min_value, max_value - 1)],)
        if index == 2:
            return (random.ints(max_length, min_value, max_value),)
        nums = random.ints(500, -40, 40) + random.ints(max_length - 500, 1, max_value)
        return (random.shuffle(nums),)

    @cases.explainer
    def why_invalid(nums: list[int], triple: list[int]) -> None:
        require(
            len(triple) == 3,
            bilingual("its length is {0}, not 3", "它的长度是 {0}，而不是 3", len(triple)),
        )
        require(sum(triple) == 0, bilingual("it adds up to {0}", "它的和是 {0}", sum(triple)))
        for value, count in Counter(triple).items():
            require(value in nums, bilingual("{0} is not in nums", "nums 中没有 {0}", value))
            require(
                count <= nums.count(value),
                bilingual(
                    "it holds {0} more often than nums does",
                    "{0} 出现的次数比在 nums 中还多",
                    value,
                ),
            )
