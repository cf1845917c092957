from tromino import Cases, Random, require

LONGEST = 5000
LARGEST = 5000


def rotated(values: list[int], place: int) -> list[int]:
    """With the smallest value at index `place`."""
    values, cut = sorted(values), len(values) - place
    return values[cut:] + values[:cut]


def define(cases: Cases) -> None:
    @cases.family("corners", 3)
    def corners(random: Random, index: int) -> tuple[list[int]]:
        return ([[LARGEST], [-LARGEST], [0, LARGEST, -LARGEST]][index],)

    shapes = [(length, place) for length in range(2, 6) for place in range(length)]

    @cases.family("every-rotation", len(shapes))
    def every_rotation(random: Random, index: int) -> tuple[list[int]]:
        length, place = shapes[index]
        return (rotated(random.distinct(length, -20, 20), place),)

    @cases.family("mixed", 6)
    def mixed(random: Random, index: int) -> tuple[list[int]]:
        low, high = [(-LARGEST, -1), (1, LARGEST), (-LARGEST, LARGEST)][index % 3]
        values = random.distinct((8 << index) + index, low, high)
        return (rotated(values, random.between(1, len(values) - 1)),)

    @cases.family("longest", 6)
    def longest(random: Random, index: int) -> tuple[list[int]]:
        half = LONGEST // 2
        place = [0, 1, half - 1, half, LONGEST - 1, random.between(2, LONGEST - 2)][index]
        return (rotated(random.distinct(LONGEST, -LARGEST, LARGEST), place),)

    @cases.promise
    def is_rotation(nums: list[int]) -> None:
        place = nums.index(min(nums))
        require(nums == rotated(nums, place), "nums is not a rotation of an increasing array")
