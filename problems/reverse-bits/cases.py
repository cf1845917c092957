from tromino import Cases, Random, require

Arguments = tuple[int]


def define(cases: Cases) -> None:
    @cases.family("one-bit", 6)
    def one_bit(random: Random, index: int) -> Arguments:
        return (1 << (1, random.between(2, 14), 15, 16, random.between(17, 29), 30)[index],)

    @cases.family("patterns", 5)
    def patterns(random: Random, index: int) -> Arguments:
        return ((0x55555554, 0x2AAAAAAA, 0x0000FFFE, 0x7FFF0000, 0x0F0F0F0E)[index],)

    @cases.family("by-length", 10)
    def by_length(random: Random, index: int) -> Arguments:
        half = 1 << (2 + 3 * index)
        return (2 * random.between(half, 2 * half - 1),)

    @cases.family("one-zero", 2)
    def one_zero(random: Random, index: int) -> Arguments:
        return (2**31 - 2 - (1 << random.between(2 + 14 * index, 15 + 15 * index)),)

    @cases.promise
    def even(n: int) -> None:
        require(n % 2 == 0, "n is odd")
