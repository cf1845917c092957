from tromino import Cases, Random, bilingual, require

Input = tuple[list[int], list[int]]


def dealt(random: Random, values: list[int], first_length: int) -> Input:
    mixed = random.shuffle(values)
    return sorted(mixed[:first_length]), sorted(mixed[first_length:])


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums1)")
    min_value, max_value = cases.low("nums1[i]"), cases.high("nums1[i]")

    @cases.family("corners", 11)
    def corners(random: Random, index: int) -> Input:
        inputs: list[Input] = [
            ([], [min_value]),
            ([max_value], []),
            ([], [2, 5]),
            ([-5, -2], []),
            ([min_value], [max_value]),
            ([max_value], [min_value, min_value]),
            ([min_value], [max_value, max_value]),
            ([0, 0], [0, 0]),
            ([-1, -1, 8], [-1, 9]),
            ([-9, -8], [-3, -2]),
            ([1, 2, 3, 4, 5, 6], [50]),
        ]
        return inputs[index]

    # One array lies wholly below the other, so the cut is at an end of the shorter one.
    @cases.family("apart", 6)
    def apart(random: Random, index: int) -> Input:
        lower, upper = [(15, 15), (4, 25), (24, 6)][index // 2]
        values = sorted(random.distinct(lower + upper, -500, 500))
        first, second = values[:lower], values[lower:]
        return (second, first) if index % 2 else (first, second)

    # These are short, so that the rule log_time can see even a library's sort slow down.
    @cases.family("interleaved", 6)
    def interleaved(random: Random, index: int) -> Input:
        first, second = [(1, 20), (21, 2), (12, 13), (14, 16), (16, 13), (15, 15)][index]
        reach = [99, 99, 3, 99, max_value, 20][index]
        return dealt(random, random.ints(first + second, -reach, reach), first)

    # A search that strays outside the shorter array strays far.
    @cases.family("lopsided", 2)
    def lopsided(random: Random, index: int) -> Input:
        values = random.distinct(max_length - 10 + index, -5000, 5000)
        return dealt(random, values, [3, len(values) - 2][index])

    # The medians are small, since the tolerance is relative and could hide a wrong neighbour.
    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            values = sorted(random.distinct(2 * max_length, -5000, 5000))
            return values[max_length:], values[:max_length]
        if index == 1:
            return dealt(random, [7] * max_length + [10] * max_length, max_length)
        values = random.distinct(2 * max_length - index % 2, min_value, max_value)
        return dealt(random, values, max_length)

    @cases.sweep
    def any_deal(random: Random) -> Input:
        total = random.between(1, random.pick([6, 12, 12, 40]))
        low, high = random.pick([(0, 2), (-4, 4), (-50, -1), (1, 50), (min_value, max_value)])
        return dealt(random, random.ints(total, low, high), random.between(0, total))

    # One array is a stretch of the merged order: at its start, at its end or inside it.
    @cases.sweep
    def one_stretch(random: Random) -> Input:
        total = random.between(2, 16)
        values = sorted(random.distinct(total, -30, 30))
        start = random.pick([0, total // 2, random.between(0, total)])
        end = random.pick([total, random.between(start, total)])
        inner, outer = values[start:end], values[:start] + values[end:]
        return random.pick([(inner, outer), (outer, inner)])

    @cases.promise
    def has_a_value(nums1: list[int], nums2: list[int]) -> None:
        require(nums1 or nums2, bilingual("both arrays are empty", "两个数组都是空的"))

    # The cut is far from both ends and from the middle of each array.
    @cases.growth("overlapping")
    def overlapping(random: Random, n: int) -> Input:
        shift = 2 * (n // 3) + 1
        return list(range(0, 2 * n, 2)), list(range(shift, shift + 2 * n, 2))
