from tromino import Cases, Random, bilingual, require

Arguments = tuple[list[int]]
LevelOrder = list[int | None]

TRAPS = [
    [1, 2],  # the last key is the root
    [2, 1],  # the first key is the root
    [3, 2, 3],  # several roots tie
    [5, 1, 5],  # the key that balances the weights is a bad root
    [2, 3, 4],  # so is the heaviest key
    [9, 1, 3, 20],  # the tree turns left and right by turns
    [1] * 7,  # only the full tree is right
]


def depths_in(tree: LevelOrder, n: int) -> dict[int, int]:
    """Rejects anything but a search tree of the keys 0 to n - 1."""
    depths: dict[int, int] = {}
    # For each place of the level order: the two ancestors that its key lies between, and its depth.
    places = [(-1, n, 0)]
    for at, key in enumerate(tree):
        require(
            at < len(places),
            bilingual(
                "entry {0} of the level order has no parent",
                "层序序列中下标为 {0} 的项没有父结点",
                at,
            ),
        )
        if key is None:
            continue
        low, high, depth = places[at]
        check_key(key, low, high, n, key in depths)
        depths[key] = depth
        places += (low, key, depth + 1), (key, high, depth + 1)
    for key in range(n):
        require(key in depths, bilingual("the key {0} is missing", "树中缺少关键字 {0}", key))
    return depths


def check_key(key: int, low: int, high: int, n: int, is_repeated: bool) -> None:
    require(
        0 <= key < n,
        bilingual(
            "a node holds {0}, but the keys go from 0 to {1}",
            "有一个结点的值是 {0}，但关键字的范围是 0 到 {1}",
            key,
            n - 1,
        ),
    )
    require(
        not is_repeated,
        bilingual("the key {0} is in more than one node", "关键字 {0} 出现了不止一次", key),
    )
    require(
        key > low,
        bilingual(
            "this is not a search tree: {0} is in the right subtree of {1}",
            "这不是二叉搜索树：{0} 在 {1} 的右子树中",
            key,
            low,
        ),
    )
    require(
        key < high,
        bilingual(
            "this is not a search tree: {0} is in the left subtree of {1}",
            "这不是二叉搜索树：{0} 在 {1} 的左子树中",
            key,
            high,
        ),
    )


def cost_of(weights: list[int], tree: LevelOrder) -> int:
    return sum(weights[key] * (depth + 1) for key, depth in depths_in(tree, len(weights)).items())


def check(weights: list[int], tree: LevelOrder, answer: LevelOrder) -> None:
    cost, best = cost_of(weights, tree), cost_of(weights, answer)
    if cost < best:
        raise ValueError(f"the reference's tree costs {best}, but another costs {cost}")
    require(
        cost == best,
        bilingual(
            "this tree costs {0}, but the best costs {1}",
            "这棵树的代价是 {0}，而最小代价是 {1}",
            cost,
            best,
        ),
    )


def define(cases: Cases) -> None:
    max_keys, max_weight = cases.high("len(weights)"), cases.high("weights[i]")
    cases.checker(check)

    def skewed(random: Random, n: int) -> list[int]:
        """Weights of every magnitude, so that the best tree is far from balanced."""
        return [max(1, max_weight >> random.between(0, 13)) for _ in range(n)]

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Arguments:
        return (TRAPS[index],)

    @cases.family("small", 5)
    def small(random: Random, index: int) -> Arguments:
        return (random.ints(5 + 2 * index, 1, 30),)

    # Each weight is three times the one before, so the best tree is a chain.
    @cases.family("chain", 2)
    def chain(random: Random, index: int) -> Arguments:
        weights = [max_weight // 3**depth for depth in range(9)]
        return (weights[::-1] if index else weights,)

    @cases.family("skewed", 2)
    def far_from_balanced(random: Random, index: int) -> Arguments:
        return (skewed(random, (12, max_keys)[index]),)

    # Very many trees come within a few units of the best.
    @cases.family("nearly-equal", 2)
    def nearly_equal(random: Random, index: int) -> Arguments:
        return (random.ints((10, max_keys)[index], max_weight - 3, max_weight),)

    # The root is at one end of a long range.
    @cases.family("heavy-ends", 1)
    def heavy_ends(random: Random, index: int) -> Arguments:
        return ([max_weight - 1, *random.ints(max_keys - 2, 1, 20), max_weight],)

    @cases.sweep
    def many_ties(random: Random) -> Arguments:
        return (random.ints(random.between(3, 9), 1, random.between(2, 4)),)

    @cases.sweep
    def every_magnitude(random: Random) -> Arguments:
        return (skewed(random, random.between(3, 9)),)

    # One key is about as heavy as it must be to become the root.
    @cases.sweep
    def one_heavy_key(random: Random) -> Arguments:
        weights = random.ints(random.between(3, 9), 1, 12)
        weights[random.between(0, len(weights) - 1)] += sum(weights) // random.between(2, 5)
        return (weights,)
