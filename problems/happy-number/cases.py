from math import isqrt

from tromino import Cases, Random

Input = tuple[int]


def path_from(n: int) -> list[int]:
    """The numbers that the steps pass through, up to the first repeat."""
    path: list[int] = []
    while n not in path:
        path.append(n)
        n = sum(int(digit) ** 2 for digit in str(n))
    return path


def define(cases: Cases) -> None:
    max_n = cases.high("n")

    # 7 is happy though it has one digit, 4 is on the cycle, and 6 takes long to get there.
    @cases.family("one-digit", 3)
    def one_digit(random: Random, index: int) -> Input:
        return ((7, 4, 6)[index],)

    # No happy number within the bounds takes more than seven steps.
    @cases.family("happy-in-k-steps", 7)
    def happy_in_k_steps(random: Random, index: int) -> Input:
        if index == 0:
            return (10**9,)
        while True:
            path = path_from(random.between(2, 999 if index < 4 else max_n))
            if path[-1] == 1 and len(path) == index + 2:
                return (path[0],)

    @cases.family("late-repeat", 3)
    def late_repeat(random: Random, index: int) -> Input:
        drawn = random.ints(200, 1, (999, 10**6, max_n)[index])
        return (max(drawn, key=lambda n: len(path_from(n))),)

    # A sum of 7 is reached at the end of the digits, or on the way from either side.
    @cases.family("sum-of-seven", 4)
    def sum_of_seven(random: Random, index: int) -> Input:
        return ((1211, 1111111, 31211, 12113)[index],)

    # The first step gives the largest sums that it can.
    @cases.family("many-nines", 3)
    def many_nines(random: Random, index: int) -> Input:
        return ((1999999999, 999999999, 1999999998)[index],)

    @cases.family("inner-zeros", 2)
    def inner_zeros(random: Random, index: int) -> Input:
        return ((1000000003, 2000000001)[index],)

    # Every path goes on among these numbers, so a table of them may have a wrong entry.
    @cases.sweep
    def after_a_step(random: Random) -> Input:
        return (random.between(1, 730),)

    # The first sum decides the answer, and random digits seldom make it very small or large.
    @cases.sweep
    def any_first_sum(random: Random) -> Input:
        rest, digits = random.between(1, 730), []
        while rest > 0:
            digit = max(1, min(9, isqrt(rest)) - random.pick((0, 0, 0, 1, 2)))
            digits.append(digit)
            rest -= digit * digit
        digits += [0] * random.between(0, max(0, 9 - len(digits)))
        return (int("".join(map(str, random.shuffle(digits)))),)

    # The last digits alone, or the first ones, would give another answer.
    @cases.sweep
    def happy_and_one_digit(random: Random) -> Input:
        n = random.between(1, 10 ** random.between(1, 8))
        while path_from(n)[-1] != 1:
            n += 1
        digit = random.between(1, 9)
        return (int(random.pick((f"{digit}{n}", f"{n}{digit}"))),)
