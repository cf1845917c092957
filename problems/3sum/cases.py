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

    # Very many choices of positions give the same few triples, and no value fills the array.
    @cases.family("heavy-repeats", 3)
    def heavy_repeats(random: Random, index: int) -> tuple[list[int]]:
        common = [[0], [-1, 0, 1], [-6, 3, 3]][index]
        rare = [-9, -4, -4, 2, 7, 8]
        return (random.shuffle(common * ((max_length - len(rare)) // len(common)) + rare),)

    # Thousands of triples, each found many times: keys collide, and a search of the result is slow.
    @cases.family("many-triples", 1)
    def many_triples(random: Random, index: int) -> tuple[list[int]]:
        return (random.shuffle(list(range(-130, 131)) * 6),)

    # A count that is kept in a byte comes out as 0, 1 or 2.
    @cases.family("byte-counts", 1)
    def byte_counts(random: Random, index: int) -> tuple[list[int]]:
        return (random.shuffle([0] * 258 + [5] * 257 + [-10] * 256 + [10]),)

    # Whether a value occurs once, twice or three times decides which triples exist.
    @cases.sweep
    def few_copies(random: Random) -> tuple[list[int]]:
        reach = random.pick([4, 6, 9, 14])
        values = random.distinct(random.between(3, 9), -reach, reach)
        nums = [value for value in values for _ in range(random.pick([1, 1, 1, 2, 2, 3, 4]))]
        return (random.shuffle(nums),)

    # Triples of large values that share one, and others that miss 0 by one.
    @cases.sweep
    def planted(random: Random) -> tuple[list[int]]:
        reach = random.pick([30, 1000, max_value])
        nums = [random.pick([-reach, reach, random.between(-reach, reach)])]
        for _ in range(random.between(2, 5)):
            first = random.pick(nums)
            second = random.between(max(-reach, -reach - first), min(reach, reach - first))
            third = random.pick([0, 0, 0, 1, -1]) - first - second
            nums += [second, max(min_value, min(max_value, third))]
        return (random.shuffle(nums),)

    # Two triples get one key, if it is the outer value times a round number, plus the middle one.
    @cases.sweep
    def same_packed_key(random: Random) -> tuple[list[int]]:
        base = random.pick([1000, 1024, 10_000, 2**14, 2**15, 2**16])
        low = -base - random.between(2, base // 100)
        middle = base // 2 - random.between(0, base // 100)
        nums = [low, middle, -low - middle, low + 1, middle - base, base - low - middle - 1]
        sign = random.pick([-1, 1])
        return (random.shuffle([sign * value for value in nums]),)

    # Two triples get one key, if that is their two lowest values with nothing between.
    @cases.sweep
    def same_joined_key(random: Random) -> tuple[list[int]]:
        size, moved, last = random.between(70, 999), random.between(1, 2), random.between(0, 9)
        pairs = (-10 * size - moved, last), (-size, 10 * moved + last)
        return (random.shuffle([value for a, b in pairs for value in (a, b, -a - b)]),)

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

    # The triples grow as n^2, so a search of the result for each new one is slow.
    @cases.growth("many-triples")
    def narrow_range(random: Random, n: int) -> tuple[list[int]]:
        return (random.distinct(n, -6 * n, 6 * n),)

    # Every choice of three positions gives the same triple.
    @cases.growth("zeros")
    def zeros(random: Random, n: int) -> tuple[list[int]]:
        return ([0] * n,)
