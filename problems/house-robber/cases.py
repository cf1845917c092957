from tromino import Cases, Random

Arguments = tuple[list[int]]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def some_length(random: Random) -> int:
        return random.between(5, max_length if random.between(0, 15) == 0 else 20)

    @cases.family("few-houses", 6)
    def few_houses(random: Random, index: int) -> Arguments:
        return (random.ints(1 + index, 1, 30),)

    # The best plan passes two houses in a row, so taking every other house loses.
    @cases.family("every-third", 3)
    def every_third(random: Random, index: int) -> Arguments:
        nums = random.ints((7, 30, max_length)[index], 0, 9)
        for house in range(index, len(nums), 3):
            nums[house] = random.between(max_value // 2, max_value)
        return (nums,)

    # The richest house of each three is worth less than its two neighbours together.
    @cases.family("tempting-middle", 2)
    def tempting_middle(random: Random, index: int) -> Arguments:
        nums = []
        for _ in range((1, max_length // 4)[index]):
            side = random.between(10, max_value - 5)
            nums += [side, side + random.between(1, 5), side, 0]
        return (nums,)

    @cases.family("mostly-empty", 2)
    def mostly_empty(random: Random, index: int) -> Arguments:
        return ([random.pick((0, 0, 0, 1, max_value)) for _ in range(max_length - 1 + index)],)

    @cases.family("sorted", 2)
    def in_order(random: Random, index: int) -> Arguments:
        nums = random.ints(max_length - 1 + index, min_value, max_value)
        return (sorted(nums, reverse=index == 1),)

    # A memo in which 0 means "not computed" remembers nothing on one side of this house.
    @cases.family("one-rich-house", 3)
    def one_rich_house(random: Random, index: int) -> Arguments:
        nums = [0] * max_length
        nums[(0, 2, -3)[index]] = random.between(1, max_value)
        return (nums,)

    # Plans differ by little, so a choice depends on houses far away and no local rule is right.
    @cases.sweep
    def nearly_equal(random: Random) -> Arguments:
        spread = random.pick((1, 2, 5, 20))
        least = random.pick((1, spread, 100, max_value - spread))
        return (random.ints(some_length(random), least, least + spread),)

    # The best plan passes one house or two, in any pattern, and beats the others narrowly.
    @cases.sweep
    def planned(random: Random) -> Arguments:
        nums = random.ints(some_length(random), 0, random.pick((1, 6, 12)))
        house = random.between(0, 2)
        while house < len(nums):
            nums[house] += random.between(3, 9)
            house += random.between(2, 3)
        return (nums,)

    @cases.growth("random")
    def any_values(random: Random, n: int) -> Arguments:
        return (random.ints(n, min_value, max_value),)

    # A memo in which 0 means "not computed" remembers nothing of one half, from either end.
    @cases.growth("one-rich-house")
    def rich_in_the_middle(random: Random, n: int) -> Arguments:
        return ([max_value if house == n // 2 else 0 for house in range(n)],)
