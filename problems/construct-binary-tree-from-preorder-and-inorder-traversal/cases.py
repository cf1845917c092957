from collections.abc import Callable

from tromino import Cases, Random, any_shape, bilingual, require

Case = tuple[list[int], list[int]]


# `root_of(first, last)` picks the index of each subtree's root, so `min` and `max` give chains.
def traversals(inorder: list[int], root_of: Callable[[int, int], int]) -> Case:
    preorder = []
    spans = [(0, len(inorder) - 1)]
    while spans:
        first, last = spans.pop()
        if first <= last:
            root = root_of(first, last)
            preorder.append(inorder[root])
            spans += (root + 1, last), (first, root - 1)
    return preorder, inorder


def define(cases: Cases) -> None:
    max_nodes = cases.high("len(preorder)")
    min_value, max_value = cases.low("preorder[i]"), cases.high("preorder[i]")

    @cases.promise
    def one_tree(preorder: list[int], inorder: list[int]) -> None:
        require(
            set(preorder) == set(inorder),
            bilingual(
                "preorder and inorder hold different values", "preorder 和 inorder 包含的值不同"
            ),
        )
        place = {value: i for i, value in enumerate(inorder)}
        roots = iter(preorder)

        def root_of(first: int, last: int) -> int:
            root = place[next(roots)]
            require(
                first <= root <= last,
                bilingual(
                    "no tree has both of these traversals", "没有一棵二叉树同时符合这两个遍历序列"
                ),
            )
            return root

        traversals(inorder, root_of)

    @cases.family("one-node", 2)
    def one_node(random: Random, index: int) -> Case:
        return traversals([(min_value, max_value)[index]], min)

    @cases.family("each-shape-of-three", 5)
    def each_shape_of_three(random: Random, index: int) -> Case:
        inorder = random.distinct(3, -9, 9)
        places = ((0, 1, 2), (0, 2, 1), (1, 0, 2), (2, 0, 1), (2, 1, 0))[index]
        return [inorder[place] for place in places], inorder

    @cases.family("random-shape", 8)
    def random_shape(random: Random, index: int) -> Case:
        count = (2, 5, 7, 11, 21, 101, 601, max_nodes)[index]
        reach = max_value if count == max_nodes else count // 2
        return traversals(random.distinct(count, -reach, reach), random.between)

    @cases.family("perfect", 2)
    def perfect(random: Random, index: int) -> Case:
        inorder = random.distinct((15, 2047)[index], min_value, max_value)
        return traversals(inorder, lambda first, last: (first + last) // 2)

    @cases.family("chain", 3)
    def chain(random: Random, index: int) -> Case:
        def winding(first: int, last: int) -> int:
            return random.pick((first, last))

        inorder = random.distinct(max_nodes, min_value, max_value)
        return traversals(inorder, (min, max, winding)[index])

    # For a value that means "none", and for a table in which two values share a place.
    @cases.sweep
    def special_values(random: Random) -> Case:
        ends = {min_value, min_value + 1, max_value - 1, max_value}
        values = random.shuffle(sorted({*ends, -1000, -256, -2, -1, 0, 1, 2, 256, 1000}))
        return traversals(values[: random.between(2, 12)], any_shape(random))

    # For shortcuts that hold only for a chain, a search tree or values that rise in preorder.
    @cases.sweep
    def nearly_in_order(random: Random) -> Case:
        count = random.between(4, 16) if random.between(0, 24) else random.between(40, 140)
        preorder, inorder = traversals(list(range(count)), any_shape(random))
        start = random.pick((0, 1, -count // 2))
        order = list(random.pick((preorder, inorder, inorder[::-1])))
        first, second = random.ints(2, 0, count - 1)
        order[first], order[second] = order[second], order[first]
        label = {node: start + at for at, node in enumerate(order)}
        return [label[node] for node in preorder], [label[node] for node in inorder]

    # For ranges that go wrong only in some shapes.
    @cases.sweep
    def any_tree(random: Random) -> Case:
        return traversals(random.distinct(random.between(4, 14), -9, 22), any_shape(random))

    # Each root is the last of its range, so a scan from the left is long.
    @cases.growth("left-chain")
    def left_chain(random: Random, n: int) -> Case:
        return traversals(random.distinct(n, min_value, max_value), max)

    @cases.growth("right-chain")
    def right_chain(random: Random, n: int) -> Case:
        return traversals(random.distinct(n, min_value, max_value), min)
