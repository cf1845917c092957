from tromino import Cases, Random

Input = tuple[int]


def define(cases: Cases) -> None:
    # The sweep holds every n up to 100. Most families stay low, since a table up to n is costly.

    # These are 4^a (8b + 7), for each a that fits.
    @cases.family("four-squares", 6)
    def four_squares(random: Random, index: int) -> Input:
        return (4**index * (8 * [random.between(20, 60), 9, 4, 2, 0, 0][index] + 7),)

    # These look like the numbers above, but have an odd power of 2, or leave 3 when divided by 8.
    @cases.family("nearly-four", 3)
    def nearly_four(random: Random, index: int) -> Input:
        return ([8 * 23, 32 * 15, 16 * 19][index],)

    # The only best sum has equal terms, so its largest square is far below n.
    @cases.family("equal-terms", 4)
    def equal_terms(random: Random, index: int) -> Input:
        return ([2 * 11**2, 3 * 16**2, 2 * 33**2, 2 * 69**2][index],)

    @cases.family("around-a-square", 3)
    def around_a_square(random: Random, index: int) -> Input:
        return (31**2 + index - 1,)

    # A prime that leaves 3 when divided by 4 rules out two squares only if its power is odd.
    @cases.family("prime-powers", 4)
    def prime_powers(random: Random, index: int) -> Input:
        return ([7**2 * 5, 3**3 * 11, 19 * 23, 3**4 * 13][index],)

    # Three squares are not enough, so a search has to go deepest.
    @cases.family("large", 1)
    def large(random: Random, index: int) -> Input:
        return (cases.high("n") - 1,)

    @cases.sweep
    def sum_of_squares(random: Random) -> Input:
        return (sum(root * root for root in random.ints(random.between(1, 3), 1, 20)),)

    # Multiplying by 4 never changes the answer, but it does change the remainder modulo 8.
    @cases.sweep
    def times_four(random: Random) -> Input:
        return (random.between(1, 31) * 4 ** random.between(0, 3),)

    # A number that needs four squares is the worst case for a search.
    @cases.growth("four-squares")
    def needs_four(random: Random, n: int) -> Input:
        return (max(7, n - (n + 1) % 8),)
