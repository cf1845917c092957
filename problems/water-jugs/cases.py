from tromino import Cases, Random, bilingual, reject, require

Case = tuple[int, int, int]
States = list[list[int]]

TRAPS: list[Case] = [
    (3, 5, 3),  # one step fills the first jug
    (3, 5, 5),  # or the second
    (2, 3, 5),  # only the two jugs together hold the target
    (1, 2, 4),  # not even they do
    (5, 3, 2),  # it is quicker to start with the larger jug
    (7, 2, 4),  # or with the smaller
    (1, 4, 2),  # the two ways tie
    (5, 5, 2),  # equal jugs measure nothing else
    (9, 6, 3),  # a common divisor that divides the target
    (9, 6, 4),  # and one that does not
]


def is_step(a: int, b: int, before: list[int], after: list[int]) -> bool:
    (x, y), (new_x, new_y) = before, after
    is_first_at_end, is_second_at_end = new_x in (0, a), new_y in (0, b)
    is_pour = new_x + new_y == x + y and (is_first_at_end or is_second_at_end)
    return is_pour or (new_y == y and is_first_at_end) or (new_x == x and is_second_at_end)


def check_state(a: int, b: int, index: int, state: list[int]) -> None:
    if len(state) != 2:
        reject(
            bilingual(
                "the state at index {0} is not a pair [x, y]",
                "下标 {0} 处的状态不是 [x, y] 这样的数对",
                index,
            )
        )
    if not (0 <= state[0] <= a and 0 <= state[1] <= b):
        reject(
            bilingual(
                "the state at index {0} is {1}, but the jugs hold 0 to {2} and 0 to {3} litres",
                "下标 {0} 处的状态是 {1}，但两个壶的水量只能是 0 到 {2} 升和 0 到 {3} 升",
                index,
                state,
                a,
                b,
            )
        )


def check(a: int, b: int, target: int, states: States, shortest: States) -> None:
    if not states:
        require(
            not shortest,
            bilingual(
                "the result is empty, but there is a plan of {0} {1}",
                "结果为空，但存在 {0} 步的方案",
                len(shortest) - 1,
                "step" if len(shortest) == 2 else "steps",
            ),
        )
        return
    check_state(a, b, 0, states[0])
    require(
        states[0] == [0, 0],
        bilingual(
            "the first state is {0}, but it must be [0, 0]",
            "第一个状态是 {0}，但应当是 [0, 0]",
            states[0],
        ),
    )
    for step in range(1, len(states)):
        check_state(a, b, step, states[step])
        if not is_step(a, b, states[step - 1], states[step]):
            reject(
                bilingual(
                    "step {0} goes from {1} to {2}, which no filling, emptying or pouring does",
                    "第 {0} 步从 {1} 变为 {2}，但装满、倒空或互倒都做不到这一点",
                    step,
                    states[step - 1],
                    states[step],
                )
            )
    require(
        target in states[-1],
        bilingual(
            "the last state is {0}, in which neither jug holds {1}",
            "最后一个状态是 {0}，两个壶里的水都不是 {1} 升",
            states[-1],
            target,
        ),
    )
    if not shortest or len(states) < len(shortest):
        raise AssertionError("a valid plan beats the reference's")
    require(
        len(states) == len(shortest),
        bilingual(
            "the plan is valid, but it has {0} steps, and the shortest plan has {1}",
            "方案可行，但用了 {0} 步，而最少只需 {1} 步",
            len(states) - 1,
            len(shortest) - 1,
        ),
    )


def define(cases: Cases) -> None:
    most = cases.high("a")
    cases.checker(check)

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        return TRAPS[index]

    # The target is as far as it can be from both ends, so the plan has hundreds of steps.
    @cases.family("long-plans", 4)
    def long_plans(random: Random, index: int) -> Case:
        a, b = [(most, most - 1), (most - 1, most), (1, most), (most, 1)][index]
        return a, b, most // 2 + index // 3

    # A search must run through all its states before it may give up.
    @cases.family("no-plan", 2)
    def no_plan(random: Random, index: int) -> Case:
        return [(most, most - 2, most // 2 + 1), (most - 2, most - 1, most)][index]

    @cases.family("primes", 3)
    def primes(random: Random, index: int) -> Case:
        a, b = random.shuffle([[13, 29], [47, 101], [181, 293]][index])
        return a, b, random.between(1, max(a, b))

    # The target is a multiple of a common divisor, or just misses it.
    @cases.sweep
    def common_divisor(random: Random) -> Case:
        divisor = random.between(2, 6)
        a, b = random.ints(2, 1, 10)
        target = divisor * random.between(1, max(a, b)) + random.pick([0, 0, 0, 1])
        return divisor * a, divisor * b, target

    # Near half of the larger jug, the two ways to start often tie or nearly tie.
    @cases.sweep
    def close_rivals(random: Random) -> Case:
        a, b = random.ints(2, 1, 24)
        return a, b, max(1, max(a, b) // 2 + random.between(-1, 1))

    @cases.sweep
    def near_a_full_jug(random: Random) -> Case:
        a, b = random.ints(2, 2, 20)
        return a, b, random.pick([a, b, a + b]) + random.between(-1, 1)

    @cases.growth("long-plan")
    def long_plan(random: Random, n: int) -> Case:
        return n, n - 1, n // 2
