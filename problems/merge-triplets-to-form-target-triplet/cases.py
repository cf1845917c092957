from tromino import Cases, Random

Triplet = list[int]
Input = tuple[list[Triplet], Triplet]


def matching(random: Random, target: Triplet, position: int) -> Triplet:
    """Equals the target at `position`, and is below it elsewhere."""
    return [
        wanted if at == position else random.between(1, wanted - 1)
        for at, wanted in enumerate(target)
    ]


def spoilt(random: Random, target: Triplet, position: int) -> Triplet:
    """Equals the target at `position`, and is one too large at another."""
    triplet = matching(random, target, position)
    other = (position + random.between(1, 2)) % 3
    triplet[other] = target[other] + 1
    return triplet


def lacking(random: Random, target: Triplet, count: int, missing: int) -> list[Triplet]:
    """Triplets that offer every position, but `missing` only together with too large a value."""
    return [
        (spoilt if position == missing else matching)(random, target, position)
        for position in random.shuffle([i % 3 for i in range(count)])
    ]


def define(cases: Cases) -> None:
    max_length = cases.high("len(triplets)")
    top = cases.high("target[i]")

    @cases.family("corners", 7)
    def corners(random: Random, index: int) -> Input:
        inputs = [
            ([[1, 1, 1]], [1, 1, 1]),
            ([[top, top, top]], [top, top, top]),
            ([[top, top, top]], [1, 1, 1]),
            ([[1, 1, 1]], [top, top, top]),
            ([[top, 1, 1], [1, top, 1], [1, 1, top]], [top, top, top]),
            ([[top, 1, 1], [top, 1, 1], [1, top, 1]], [top, top, top]),
            ([[1, 2, 3], [2, 3, 1], [1, 3, 2]], [3, 2, 1]),
        ]
        return inputs[index]

    # Three different triplets are needed, and the first of the list must be left out.
    @cases.family("three-needed", 4)
    def three_needed(random: Random, index: int) -> Input:
        target = random.ints(3, 2, (9, 30, 300, top - 1)[index])
        useless = [spoilt(random, target, i % 3) for i in range(3 << index)]
        needed = [matching(random, target, position) for position in range(3)]
        return [useless[0], *random.shuffle(useless[1:] + needed)], target

    @cases.family("one-lacking", 6)
    def one_lacking(random: Random, index: int) -> Input:
        target = random.ints(3, 2, top - 1) if index < 3 else [random.between(2, 9)] * 3
        return lacking(random, target, 4 + 4 * index, index % 3), target

    # Nothing is too large, but one position stays one below the target.
    @cases.family("just-below", 3)
    def just_below(random: Random, index: int) -> Input:
        target = random.ints(3, 2, top - 1)
        triplets = [matching(random, target, i % 3) for i in range(9)]
        target[index] += 1
        return triplets, target

    # Every position has many candidates, so trying pairs or threes of them is too slow.
    @cases.family("longest", 3)
    def longest(random: Random, index: int) -> Input:
        target = random.ints(3, 60, 98)
        length, missing = ((max_length, 2), (max_length, 0), (max_length // 5, 1))[index]
        triplets = lacking(random, target, length, missing)
        if index > 0:
            triplets[(-1, length // 2)[index - 1]] = matching(random, target, missing)
        return triplets, target

    # Every value is within one of the target's, whose own values often repeat.
    @cases.sweep
    def near_target(random: Random) -> Input:
        low = random.pick((2, 2, 127, 255, top - 3))
        target = random.ints(3, low, low + 2)
        return [
            [wanted + random.pick((-1, -1, 0, 0, 1)) for wanted in target]
            for _ in range(random.between(1, 7))
        ], target

    # One triplet, anywhere in the list, decides the answer.
    @cases.sweep
    def one_decides(random: Random) -> Input:
        target = random.ints(3, 2, random.pick((3, 9, top - 1)))
        missing = random.between(0, 2)
        triplets = lacking(random, target, random.between(3, 8), missing)
        triplets.append(random.pick((matching, spoilt))(random, target, missing))
        return random.shuffle(triplets), target

    @cases.growth("one-lacking")
    def never_formed(random: Random, n: int) -> Input:
        target = [top - 1] * 3
        return lacking(random, target, n, 2), target
