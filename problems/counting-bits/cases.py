from tromino import Cases, Random

Arguments = tuple[int]


def define(cases: Cases) -> None:
    @cases.family("tiny", 4)
    def tiny(random: Random, index: int) -> Arguments:
        return (1 + index,)

    @cases.family("around-a-power", 9)
    def around_a_power(random: Random, index: int) -> Arguments:
        return (2 ** (4, 8, 16)[index // 3] + index % 3 - 1,)

    @cases.family("medium", 4)
    def medium(random: Random, index: int) -> Arguments:
        return (random.between(5**index + 8, 5 ** (index + 2)),)
