from tromino import Cases, Random, bilingual, require

Arguments = tuple[int]


def define(cases: Cases) -> None:
    max_n = cases.high("n")
    top_bit = max_n.bit_length() - 1

    @cases.family("one-bit", 6)
    def one_bit(random: Random, index: int) -> Arguments:
        bits = (1, random.between(2, 14), 15, 16, random.between(17, top_bit - 1), top_bit)
        return (1 << bits[index],)

    @cases.family("patterns", 5)
    def patterns(random: Random, index: int) -> Arguments:
        return ((0x55555554, 0x2AAAAAAA, 0x0000FFFE, 0x7FFF0000, 0x0F0F0F0E)[index],)

    @cases.family("by-length", 10)
    def by_length(random: Random, index: int) -> Arguments:
        half = 1 << (2 + 3 * index)
        return (2 * random.between(half, 2 * half - 1),)

    @cases.family("one-zero", 2)
    def one_zero(random: Random, index: int) -> Arguments:
        return (max_n - (1 << random.between(2 + 14 * index, 15 + 15 * index)),)

    @cases.promise
    def even(n: int) -> None:
        require(n % 2 == 0, bilingual("n is odd", "n 是奇数"))
