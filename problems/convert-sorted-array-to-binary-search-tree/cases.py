"""Many trees are right, so a checker decides."""

from collections import Counter
from itertools import accumulate
from math import inf

from tromino import Cases, Random, bilingual, reject, require

Input = tuple[list[int]]
Tree = list[int | None]
# The left and the right child of each value, in level order.
Children = dict[int, tuple[int | None, int | None]]


def check_values(nums: list[int], output: Tree) -> None:
    counts, wanted = Counter(value for value in output if value is not None), set(nums)
    for value, count in counts.items():
        if value not in wanted:
            reject(
                bilingual(
                    "the tree holds {0}, which is not in nums", "树中的 {0} 不在 nums 中", value
                )
            )
        if count > 1:
            reject(
                bilingual(
                    "the tree holds {0} in {1} nodes", "{0} 在树中出现了 {1} 次", value, count
                )
            )
    if missing := wanted - counts.keys():
        reject(bilingual("{0} is missing from the tree", "树中缺少 {0}", min(missing)))


def children_of(output: Tree) -> Children:
    below = iter(output[1:])
    return {value: (next(below, None), next(below, None)) for value in output if value is not None}


def check_order(children: Children) -> None:
    limits: dict[int | None, tuple[float, float]] = {}
    for value, (left, right) in children.items():
        low, high = limits.get(value, (-inf, inf))
        require(
            value < high,
            bilingual(
                "{0} is in the left subtree of {1}, but is larger",
                "{0} 在 {1} 的左子树中，却比它大",
                value,
                high,
            ),
        )
        require(
            value > low,
            bilingual(
                "{0} is in the right subtree of {1}, but is smaller",
                "{0} 在 {1} 的右子树中，却比它小",
                value,
                low,
            ),
        )
        limits[left], limits[right] = (low, value), (value, high)


def check_balance(children: Children) -> None:
    height: dict[int | None, int] = {None: 0}
    for value, (left, right) in reversed(children.items()):
        if abs(height[left] - height[right]) > 1:
            reject(
                bilingual(
                    "the node {0} is not balanced: "
                    "its left subtree has height {1}, and its right subtree has height {2}",
                    "结点 {0} 不平衡：左子树的高度是 {1}，右子树的高度是 {2}",
                    value,
                    height[left],
                    height[right],
                )
            )
        height[value] = 1 + max(height[left], height[right])


def define(cases: Cases) -> None:
    max_length = cases.high("len(nums)")
    min_value, max_value = cases.low("nums[i]"), cases.high("nums[i]")

    def rising(random: Random, length: int, reach: int = max_value) -> Input:
        return (sorted(random.distinct(length, -reach, reach)),)

    @cases.checker
    def check(nums: list[int], output: Tree, answer: Tree) -> None:
        check_values(nums, output)
        children = children_of(output)
        check_order(children)
        check_balance(children)

    @cases.family("corners", 4)
    def corners(random: Random, index: int) -> Input:
        return ([[0], [min_value, max_value], [-1, 0], [min_value, -1, 0, 1, max_value]][index],)

    @cases.family("short", 8)
    def short(random: Random, index: int) -> Input:
        return rising(random, [4, 6, 7, 8, 9, 12, 15, 16][index], 30)

    # The middle by value is far from the middle by position.
    @cases.family("uneven-gaps", 2)
    def uneven_gaps(random: Random, index: int) -> Input:
        return (sorted([1, -1][index] * 2**power for power in range(14)),)

    # The last level is full, has one node, or is half full.
    @cases.family("last-level", 5)
    def last_level(random: Random, index: int) -> Input:
        return rising(random, [255, 256, 383, 1023, 4096][index])

    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> Input:
        return rising(random, max_length - index)

    # The shape mostly depends on the length alone, so try every short length.
    @cases.sweep
    def any_length(random: Random) -> Input:
        length = random.between(1, random.pick([20, 20, 70]))
        first = random.between(-length, 1)
        return (list(range(first, first + length)),)

    # Clusters with wide gaps between them, for a root that is chosen by its value or its sign.
    @cases.sweep
    def clusters(random: Random) -> Input:
        gaps = [random.pick([1, 1, 1, 2, 50, 700]) for _ in range(random.between(2, 12))]
        first = random.pick([min_value, -sum(gaps), -gaps[0], 0, max_value - sum(gaps)])
        return (list(accumulate(gaps, initial=first)),)

    @cases.growth("rising")
    def any_values(random: Random, n: int) -> Input:
        return rising(random, n)
