from collections.abc import Callable

from tromino import Cases, Random, any_shape, tree

Tree = list[int | None]
Input = tuple[Tree, int]


def middle(first: int, last: int) -> int:
    return (first + last) // 2


def winding(random: Random) -> Callable[[int, int], int]:
    return lambda first, last: random.pick((first, last))


def chain(random: Random, values: list[int]) -> Tree:
    """The values from the root down, each on a random side of the one before it."""
    order: Tree = [values[0]]
    for value in values[1:]:
        order += random.pick([[value, None], [None, value]])
    return order


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(root)")
    min_value, max_value = cases.low("root.val"), cases.high("root.val")
    min_target, max_target = cases.low("targetSum"), cases.high("targetSum")

    def parts_of(random: Random, total: int) -> list[int]:
        """Values that add up to `total`, nearly all of them large."""
        sign, parts = (1 if total > 0 else -1), []
        while abs(total) > max_value:
            parts.append(sign * random.between(max_value * 9 // 10, max_value))
            total -= parts[-1]
        return random.shuffle([*parts, total])

    @cases.family("corners", 8)
    def corners(random: Random, index: int) -> Input:
        inputs: list[Input] = [
            ([], 0),
            ([0], 0),
            ([7], 0),
            ([max_target], max_target),
            ([min_value, max_value + min_target], min_target),
            # A path goes on after a match, skips a node, or crosses into the other subtree.
            ([3, 2, None, -2], 3),
            ([1, None, 9, None, 2], 3),
            ([0, 1, 4], 3),
        ]
        return inputs[index]

    @cases.family("small-values", 5)
    def small_values(random: Random, index: int) -> Input:
        return tree(random.ints(8 << index, -3, 3), any_shape(random)), random.between(-3, 3)

    # The chain's sum equals the target only in 32 bits, or only modulo 10^9 + 7.
    @cases.family("false-match", 3)
    def false_match(random: Random, index: int) -> Input:
        target = random.between(min_target, max_target)
        return chain(random, parts_of(random, target + [2**32, -(2**32), 10**9 + 7][index])), target

    # The sum leaves the range of 32 bits and comes back, so a large sum is no reason to stop.
    @cases.family("far-and-back", 2)
    def far_and_back(random: Random, index: int) -> Input:
        count, value = [(3, min_value), (max_nodes // 2 - 1, max_value)][index]
        return chain(random, [value] * count + [5] + [-value] * count), 5

    # Every path counts.
    @cases.family("all-zero", 2)
    def all_zero(random: Random, index: int) -> Input:
        return tree([0] * max_nodes, [middle, winding(random)][index]), 0

    @cases.family("largest", 2)
    def largest(random: Random, index: int) -> Input:
        return tree(random.ints(max_nodes, -4, 4), [random.between, max][index]), -2

    # Equal sums occur on one path, and in both subtrees of a node.
    @cases.sweep
    def repeated_sums(random: Random) -> Input:
        low, high = random.pick([(-1, 1), (-2, 2), (0, 2), (-3, 0), (-5, 5)])
        values = random.ints(random.between(3, 18), low, high)
        return tree(values, any_shape(random)), random.between(2 * low, 2 * high)

    # Large values that cancel, or nearly do, which a float cannot tell apart.
    @cases.sweep
    def large_values(random: Random) -> Input:
        pool = [min_value, min_value + 1, -1, 0, 1, max_value - 1, max_value]
        values = [random.pick(pool) for _ in range(random.between(3, 12))]
        return tree(values, any_shape(random)), random.between(-2, 2)

    # The sum that wraps round may begin below the root, and end above the leaf.
    @cases.sweep
    def wraps_round(random: Random) -> Input:
        target = random.between(-2, 2)
        above = random.ints(random.between(0, 2), -2, 2)
        parts = parts_of(random, target + random.pick([2**32, -(2**32), 2**31]))
        return chain(random, above + parts + random.ints(random.between(0, 2), -2, 2)), target

    # A new walk from each node, or a copy of the sums at each node, is quadratic.
    @cases.growth("chain")
    def deep(random: Random, n: int) -> Input:
        return chain(random, random.ints(n, -1000, 1000)), 0

    # So is finding the paths one at a time.
    @cases.growth("chain-of-zeros")
    def zeros(random: Random, n: int) -> Input:
        return chain(random, [0] * n), 0
