from tromino import Cases, Random, bilingual, require

Call = tuple[str] | tuple[str, int]

NEW: Call = ("MinStack",)
POP: Call = ("pop",)
TOP: Call = ("top",)
GET_MIN: Call = ("getMin",)


def pushes(values: list[int]) -> list[Call]:
    return [("push", value) for value in values]


def up_and_down(values: list[int]) -> list[Call]:
    """Pushes all the values and pops them again, and asks both questions at every height."""
    up = [call for push in pushes(values) for call in (push, GET_MIN, TOP)]
    return [*up, *[POP, GET_MIN, TOP] * (len(values) - 1), POP]


def wander(random: Random, values: list[int], longest_run: int, asks: int) -> list[Call]:
    """Runs of pushes and of pops, with a question after `asks` in 4 of the changes."""
    calls, height = [NEW], 0
    waiting = pushes(values)[::-1]
    while waiting:
        rises = height == 0 or random.between(0, 1)
        for _ in range(min(random.between(1, longest_run), len(waiting) if rises else height)):
            calls.append(waiting.pop() if rises else POP)
            height += 1 if rises else -1
            if height > 0 and random.between(1, 4) <= asks:
                calls.append(random.pick([GET_MIN, GET_MIN, TOP]))
    return [*calls, GET_MIN, *[POP, GET_MIN] * (height - 1), TOP]


def define(cases: Cases) -> None:
    max_calls = cases.high("calls")
    min_value, max_value = cases.low("val"), cases.high("val")
    extremes = [min_value, min_value + 1, -1, 0, 1, max_value - 1, max_value]

    @cases.family("never-asked", 1)
    def never_asked(random: Random, index: int) -> list[Call]:
        return [NEW, ("push", 0)]

    # The extremes pass a small "infinity", and their differences do not fit in 32 bits.
    @cases.family("edge-values", 6)
    def edge_values(random: Random, index: int) -> list[Call]:
        values = [
            [0, 5, -1, 0],
            [max_value, max_value, max_value - 1],
            [min_value, min_value, min_value + 1],
            [max_value, min_value, max_value],
            [min_value, max_value, 0],
            [-1, max_value, min_value + 1, min_value],
        ]
        return [NEW, *up_and_down(values[index])]

    # Java's == compares boxed integers by value only from -128 to 127.
    @cases.family("repeated-minimum", 3)
    def repeated_minimum(random: Random, index: int) -> list[Call]:
        values = [[7, 2, 2], [900, 500, 700, 500, 500], [9] + [-300] * 300]
        return [NEW, *up_and_down(values[index])]

    @cases.family("ordered", 4)
    def ordered(random: Random, index: int) -> list[Call]:
        values = random.distinct(6 if index < 2 else 300, -1000, 1000)
        return [NEW, *up_and_down(sorted(values, reverse=index % 2 == 0))]

    @cases.family("emptied-and-refilled", 2)
    def emptied_and_refilled(random: Random, index: int) -> list[Call]:
        rounds = [[[1], [4, 6], [8]], [[min_value], [max_value], [0, min_value], [max_value - 1]]]
        return [NEW, *(call for values in rounds[index] for call in up_and_down(values))]

    @cases.family("wandering", 6)
    def wandering(random: Random, index: int) -> list[Call]:
        reach = [3, 1000, max_value][index % 3]
        return wander(random, random.ints(12 << index, -reach, reach), 3 << index // 2, 3)

    @cases.family("deepest", 1)
    def deepest(random: Random, index: int) -> list[Call]:
        return [NEW, *pushes([-9, *random.ints(max_calls - 5, 0, 9), -1]), POP, GET_MIN, TOP]

    # The worst case for a scan in getMin.
    def asked_when_full(random: Random, n: int) -> list[Call]:
        return [NEW, *pushes(random.ints(n // 2, -999, 999)), *[GET_MIN] * (n - n // 2)]

    @cases.family("asked-when-full", 1)
    def longest_scans(random: Random, index: int) -> list[Call]:
        return asked_when_full(random, max_calls)

    # The worst case for a scan that is made only when the minimum is popped.
    @cases.family("minimum-popped", 1)
    def minimum_popped(random: Random, index: int) -> list[Call]:
        height = max_calls // 2
        return [NEW, *pushes(list(range(height, 0, -1))), *[POP] * (height - 1), GET_MIN]

    # Few different values, so that the minimum is often repeated. Some sequences seldom ask, for
    # bookkeeping that is put off until a question.
    @cases.sweep
    def few_values(random: Random) -> list[Call]:
        pool = random.pick([extremes, [-2, -1, 0, 1, 2], [128, 129, 1000, -129, -1000]])
        pool = random.shuffle(list(pool))[: random.between(2, 5)]
        values = [random.pick(pool) for _ in range(random.between(2, 10))]
        return wander(random, values, random.between(1, 4), random.between(0, 4))

    # Many minima in a row, all of which must come back.
    @cases.sweep
    def drifting_down(random: Random) -> list[Call]:
        values = [random.between(0, 3) - step for step in range(random.between(4, 14))]
        return wander(random, values, 8, random.between(0, 2))

    @cases.promise
    def never_empty(calls: list[Call]) -> None:
        height = 0
        for name, *_ in calls[1:]:
            if name == "push":
                height += 1
                continue
            require(
                height > 0, bilingual("{0} is called on an empty stack", "栈为空时调用了 {0}", name)
            )
            height -= name == "pop"

    cases.growth("asked-when-full")(asked_when_full)

    # A scan that is made only after the minimum is popped, at once or at the next question.
    @cases.growth("minimum-popped-and-asked")
    def minimum_popped_and_asked(random: Random, n: int) -> list[Call]:
        height = n // 3 + 1
        return [NEW, *pushes(list(range(height, 0, -1))), *[POP, GET_MIN] * (height - 1)]
