from itertools import permutations

from tromino import Cases, Random

Input = tuple[list[int]]

ORDERS = list(permutations(range(3)))


def blocks(colours: tuple[int, ...], length: int) -> list[int]:
    """One block of each colour, all about equally long."""
    return [colours[at * len(colours) // length] for at in range(length)]


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        return ([[0], [1], [2], [1, 0], [2, 0], [2, 1], [2, 2, 2]][index],)

    @cases.family("blocks", len(ORDERS))
    def in_blocks(random: Random, index: int) -> Input:
        return (blocks(ORDERS[index], 3 * random.between(1, 4)),)

    @cases.family("colour-missing", 3)
    def colour_missing(random: Random, index: int) -> Input:
        return (random.shuffle([colour for colour in range(3) if colour != index] * 7),)

    # The count of one colour does not fit in a byte.
    @cases.family("nearly-one-colour", 3)
    def nearly_one_colour(random: Random, index: int) -> Input:
        return (random.shuffle([index] * (max_length - 6) + [0, 1, 2] * 2),)

    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> Input:
        nums = blocks((2, 1, 0), max_length)
        return (random.shuffle(nums) if index else nums,)

    # In runs, a swap often brings back the colour that it sent away.
    @cases.sweep
    def runs(random: Random) -> Input:
        colours = random.ints(random.between(2, 7), 0, 2)
        return ([colour for colour in colours for _ in range(random.between(1, 5))],)

    @cases.sweep
    def one_out_of_place(random: Random) -> Input:
        nums = sorted(random.ints(random.between(4, 24), 0, 2))
        at = random.between(0, len(nums))
        nums.insert(at, random.between(0, 2))
        return (nums,)

    @cases.growth("falling")
    def falling(random: Random, n: int) -> Input:
        return (blocks((2, 1, 0), n),)

    @cases.growth("shuffled")
    def shuffled(random: Random, n: int) -> Input:
        return (random.ints(n, 0, 2),)
