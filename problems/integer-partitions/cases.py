from tromino import Cases, Random

# The least n with more partitions than a signed and an unsigned 32-bit integer can count.
FIRST_OVERFLOWS = 122, 128
# A sweep holds only a few inputs above this, so the cases cover the rest of the range.
SWEPT = 100


def define(cases: Cases) -> None:
    most = cases.high("n")

    @cases.family("small", 7)
    def small(random: Random, index: int) -> tuple[int]:
        return ((2, 3, 4, 6, 7, 10, 12)[index],)

    @cases.family("middle", 4)
    def middle(random: Random, index: int) -> tuple[int]:
        return (random.between(20 * index + 21, 20 * index + 40),)

    @cases.family("around-overflow", 4)
    def around_overflow(random: Random, index: int) -> tuple[int]:
        return (FIRST_OVERFLOWS[index // 2] - index % 2,)

    @cases.family("large", 5)
    def large(random: Random, index: int) -> tuple[int]:
        return (most - 1 - 24 * index - random.between(0, 23),)

    @cases.sweep
    def any_small(random: Random) -> tuple[int]:
        return (random.between(1, SWEPT),)
