from tromino import Cases, Random, bilingual, require


def rotated(values: list[int], place: int) -> list[int]:
    """With the smallest value at index `place`."""
    values, cut = sorted(values), len(values) - place
    return values[cut:] + values[:cut]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 3)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        return ([[max_value], [min_value], [0, max_value, min_value]][index],)

    shapes = [(length, place) for length in range(2, 6) for place in range(length)]

    @cases.family("every-rotation", len(shapes))
    def every_rotation(random: Random, index: int) -> tuple[list[int]]:
        length, place = shapes[index]
        return (rotated(random.distinct(length, -20, 20), place),)

    @cases.family("mixed", 6)
    def mixed(random: Random, index: int) -> tuple[list[int]]:
        low, high = [(min_value, -1), (1, max_value), (min_value, max_value)][index % 3]
        values = random.distinct((8 << index) + index, low, high)
        return (rotated(values, random.between(1, len(values) - 1)),)

    @cases.family("longest", 6)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        half = max_length // 2
        place = [0, 1, half - 1, half, max_length - 1, random.between(2, max_length - 2)][index]
        return (rotated(random.distinct(max_length, min_value, max_value), place),)

    @cases.promise
    def is_rotation(nums: list[int]) -> None:
        place = nums.index(min(nums))
        require(
            nums == rotated(nums, place),
            bilingual(
                "nums is not a rotation of an increasing array", "nums 不是由递增数组旋转得到的"
            ),
        )

    # Consecutive or far apart, and like indices, around 0 or at either end of the range.
    def increasing(random: Random, length: int) -> list[int]:
        span = random.pick([length, length, 2 * length, 4 * length, max_value - min_value + 1])
        lowest = random.pick([0, 1, -span // 2, -span, min_value, max_value + 1 - span])
        lowest = max(min_value, min(lowest, max_value + 1 - span))
        return sorted(random.distinct(length, lowest, lowest + span - 1))

    @cases.sweep
    def any_rotation(random: Random) -> tuple[list[int]]:
        length = random.between(2, 20)
        return (rotated(increasing(random, length), random.between(0, length - 1)),)

    # The drop is at or next to a place that a binary search looks at early.
    @cases.sweep
    def drop_near_a_middle(random: Random) -> tuple[list[int]]:
        length = random.between(6, random.pick([16] * 6 + [40] * 5 + [300]))
        place = length * random.between(0, 8) // 8 + random.between(-2, 1)
        return (rotated(increasing(random, length), place % length),)

    # A scan from either end is long, and no early middle of a binary search is at the drop.
    @cases.growth("drop-inside")
    def drop_inside(random: Random, n: int) -> tuple[list[int]]:
        return (rotated(list(range(min_value, min_value + n)), n // 3),)

    @cases.growth("drop-last")
    def drop_last(random: Random, n: int) -> tuple[list[int]]:
        return (rotated(list(range(min_value, min_value + n)), n - 1),)
