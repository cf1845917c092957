from collections import Counter

from tromino import Cases, Random, bilingual, require

Input = tuple[list[int]]

ORDERS = ["first", "last", "at-the-ends", "inside", "alternating", "shuffled"]


def arranged(random: Random, winner: int, others: list[int], order: str) -> list[int]:
    """The winner has just one place more than all the others together."""
    winners = [winner] * (len(others) + 1)
    half = len(others) // 2
    match order:
        case "first":
            return winners + others
        case "last":
            return others + winners
        case "at-the-ends":
            return winners[:half] + others + winners[half:]
        case "inside":
            return others[:half] + winners + others[half:]
        case "alternating":
            return [value for other in others for value in (winner, other)] + [winner]
    return random.shuffle(winners + others)


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            [0],
            [min_value],
            [max_value, max_value],
            [max_value, min_value, min_value],
            [max_value, min_value, max_value],
            [0, 0, 3],
            [0, -1, -1, -1],
            [7, 7, 7, 2],
        ]
        return (inputs[index],)

    @cases.family("one-rival", len(ORDERS))
    def one_rival(random: Random, index: int) -> Input:
        winner, rival = random.distinct(2, -20, 20)
        return (arranged(random, winner, [rival] * (4 + 3 * index), ORDERS[index]),)

    @cases.family("many-rivals", len(ORDERS))
    def many_rivals(random: Random, index: int) -> Input:
        winner, *others = random.distinct(5 << index, min_value, max_value)
        return (arranged(random, winner, others, ORDERS[index]),)

    # The lead passes what a byte holds, and the two values are equal as 32-bit floats.
    @cases.family("long-lead", 2)
    def long_lead(random: Random, index: int) -> Input:
        return (arranged(random, max_value - 1, [max_value] * 300, ORDERS[index]),)

    @cases.family("large", 4)
    def large(random: Random, index: int) -> Input:
        half = (max_length - 1) // 2
        if index == 0:
            # A count of each value in turn finds the winner as late as it can.
            winner, *others = random.distinct(half + 1, -max_length, max_length)
            return ([*arranged(random, winner, others, "last"), winner],)
        if index == 1:
            # The count and the lead pass what a signed 16-bit integer holds.
            return ([-3] * 41_000 + [5] * (max_length - 41_000),)
        if index == 2:
            return (arranged(random, 1, [2] * half, "shuffled"),)
        # The sum passes 32 bits.
        winner, *others = random.distinct(2001, max_value // 2, max_value)
        return (arranged(random, winner, others, "alternating"),)

    @cases.sweep
    def narrow_win(random: Random) -> Input:
        pool = random.pick([[min_value, -1, 0, 1, max_value], list(range(-4, 9))])
        winner, *rivals = random.shuffle(pool)[: random.between(2, 5)]
        others = [random.pick(rivals) for _ in range(random.between(1, 9))]
        nums = arranged(random, winner, others, random.pick([*ORDERS, "shuffled", "shuffled"]))
        if random.between(0, 1):
            nums.insert(random.between(0, len(nums)), winner)
        return (nums,)

    # The rivals come in long runs and the winner in short ones, so the lead often changes hands.
    @cases.sweep
    def runs(random: Random) -> Input:
        winner, *rivals = random.distinct(4, -3, 5)
        lengths = random.ints(random.between(1, 4), 1, 5)
        blocks = [[random.pick(rivals)] * length for length in lengths]
        gaps = random.ints(sum(lengths) + 1, 0, len(blocks))
        nums: list[int] = []
        for gap, block in enumerate([*blocks, []]):
            nums += [winner] * gaps.count(gap) + block
        return (nums,)

    @cases.promise
    def has_a_majority(nums: list[int]) -> None:
        require(
            2 * max(Counter(nums).values()) > len(nums),
            bilingual("no value fills more than half of nums", "nums 中没有出现次数超过一半的值"),
        )

    @cases.growth("winner-last")
    def winner_last(random: Random, n: int) -> Input:
        others = random.distinct((n - 1) // 2, 1, 4 * n)
        return (others + [0] * (n - len(others)),)

    @cases.growth("shuffled")
    def shuffled(random: Random, n: int) -> Input:
        return (random.shuffle(winner_last(random, n)[0]),)
