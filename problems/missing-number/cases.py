from tromino import Cases, Random, bilingual, require

Case = tuple[list[int]]


def without(random: Random, n: int, missing: int) -> Case:
    return ([value for value in random.distinct(n + 1, 0, n) if value != missing],)


def define(cases: Cases) -> None:
    max_n = cases.high("len(nums)")

    @cases.promise
    def in_range(nums: list[int]) -> None:
        require(
            max(nums) <= len(nums),
            bilingual("{0} exceeds the length of nums", "{0} 大于 nums 的长度", max(nums)),
        )

    sizes = [1, 2, 7, 64, max_n]

    @cases.family("lacks-zero", len(sizes))
    def lacks_zero(random: Random, index: int) -> Case:
        return without(random, sizes[index], 0)

    @cases.family("lacks-n", len(sizes))
    def lacks_n(random: Random, index: int) -> Case:
        return without(random, sizes[index], sizes[index])

    # The exclusive or of 0 to n depends on n modulo 4, so every remainder is here.
    @cases.family("lacks-another", 10)
    def lacks_another(random: Random, index: int) -> Case:
        n = [2, 3, 4, 9, 33, 255, 1000, *range(max_n - 3, max_n)][index]
        return without(random, n, random.between(1, n - 1))

    @cases.family("in-order", 2)
    def in_order(random: Random, index: int) -> Case:
        (nums,) = without(random, max_n, random.between(1, max_n - 1))
        return (sorted(nums, reverse=index == 1),)
