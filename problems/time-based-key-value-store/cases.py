from itertools import pairwise

from tromino import Cases, Random, bilingual, reject

Call = tuple[str] | tuple[str, str, int] | tuple[str, str, str, int]
Record = tuple[str, str, int]

NEW: Call = ("TimeMap",)


def mixed(random: Random, keys: list[str], values: list[str], times: list[int]) -> list[Call]:
    """A set at each time, with questions between them about times near any of the sets."""
    calls = [NEW]
    for time in sorted(times):
        calls.append(("set", random.pick(keys), random.pick(values), time))
        for _ in range(random.between(0, 2)):
            asked = max(1, random.pick(times) + random.between(-1, 1))
            calls.append(("get", random.pick(keys), asked))
    return [*calls, ("get", random.pick(keys), random.pick(times))]


def define(cases: Cases) -> None:
    max_calls, max_time = cases.high("calls"), cases.high("timestamp")
    max_key, max_value = cases.high("len(key)"), cases.high("len(value)")
    alphabet = cases.chars("key")

    def set_and_asked(records: list[Record]) -> list[Call]:
        """Asks for every key at the time of each record, and just before and after it."""
        keys = dict.fromkeys(key for key, _, _ in records)
        times = sorted({time + step for _, _, time in records for step in (-1, 0, 1)})
        gets = [("get", key, time) for key in keys for time in times if 1 <= time <= max_time]
        return [NEW, *(("set", *record) for record in records), *gets]

    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> list[Call]:
        inputs: list[list[Call]] = [
            [NEW, ("get", "a", 1)],
            [NEW, ("set", "a", "b", 1)],
            [NEW, ("set", "a", "b", 1), ("get", "b", 1), ("get", "b", 2), ("get", "a", max_time)],
            set_and_asked([("k", "last", max_time)]),
            set_and_asked([("k", "first", 1), ("k", "last", max_time)]),
        ]
        return inputs[index]

    # A search must be able to end at every entry, and in every gap.
    @cases.family("every-place", 6)
    def every_place(random: Random, index: int) -> list[Call]:
        count = [1, 2, 3, 6, 17, 64][index]
        return set_and_asked([("k", f"v{at}", 3 * at + 2) for at in range(count)])

    # These keys are confused by joining them to the time, by reading them as numbers, by sorting
    # their letters, by Java's hashCode, or by reading only their start.
    @cases.family("similar-keys", 5)
    def similar_keys(random: Random, index: int) -> list[Call]:
        stem = random.text(max_key - 1, alphabet)
        keys = [("a1", "a"), ("7", "07"), ("ab", "ba"), ("an", "c0"), (stem + "a", stem + "b")]
        first, second = keys[index]
        return set_and_asked([(first, "x", 2), (second, "y", 12)])

    # Values that come back, or that a search among pairs compares with a made-up largest one.
    @cases.family("awkward-values", 3)
    def awkward_values(random: Random, index: int) -> list[Call]:
        values = [["on", "on", "off", "on"], ["zz", "z" * max_value, "z"], ["0", "null", "00", "1"]]
        return set_and_asked([("k", value, 4 * at + 8) for at, value in enumerate(values[index])])

    # The same question has a new answer after each set, so a remembered answer is wrong.
    @cases.family("asked-ahead", 1)
    def asked_ahead(random: Random, index: int) -> list[Call]:
        question: Call = ("get", "k", 500)
        sets: list[Call] = [("set", "k", f"v{time}", time) for time in (9, 200, 500, 501)]
        return [NEW, question, *(call for each in sets for call in (each, question))]

    @cases.family("mixed", 5)
    def many_mixed(random: Random, index: int) -> list[Call]:
        keys = [random.text(2, alphabet) for _ in range(2 + index)]
        values = [random.text(3, alphabet) for _ in range(50)]
        count = 10 << index
        return mixed(random, keys, values, random.distinct(count, 1, [2 * count, 10**6][index % 2]))

    # Many keys are set once, which stops a list of the keys or a history that they all share. Then
    # one key gets a history that is too long to scan, copy or sort. Its times have one wide gap,
    # for a search that counts down from the time asked.
    def crowded(random: Random, n: int) -> list[Call]:
        others = [f"{at:x}" for at in range(n // 10 + 1)]
        calls = [NEW, *(("set", key, key, time) for time, key in enumerate(others, 1))]
        latest = len(others)
        for step in range(len(others) + 1, n + 1):
            if step <= n // 3 or step % 5 < 2:
                latest = step if step < n // 4 else 2 * step
                calls.append(("set", "k", str(step % 997), latest))
            else:
                key = "k" if step % 5 < 4 else random.pick(others)
                calls.append(("get", key, random.between(1, latest)))
        return calls

    # It is the only long sequence, since each takes seconds to make and to check.
    @cases.family("longest", 1)
    def longest(random: Random, index: int) -> list[Call]:
        return crowded(random, max_calls)

    # One key, so that its history is long enough for a search to go wrong.
    @cases.sweep
    def one_key(random: Random) -> list[Call]:
        times = sorted(random.distinct(random.between(1, 10), 2, 24))
        sets = [("set", "k", alphabet[-1 - at], time) for at, time in enumerate(times)]
        return [NEW, *sets, *(("get", "k", time) for time in random.ints(4, 1, 25))]

    # Keys that look like one another and like the values, with times whose digits run together.
    @cases.sweep
    def few_keys(random: Random) -> list[Call]:
        words = random.pick([["a", "a1", "a11"], ["1", "11", "01"], ["z", "zz", "b"]])
        times = random.shuffle([1, 2, 3, 9, 10, 11, 12, 100, 111])[: random.between(2, 6)]
        return mixed(random, words[: random.between(1, 3)], words, times)

    @cases.promise
    def times_increase(calls: list[Call]) -> None:
        times = [call[-1] for call in calls if call[0] == "set"]
        for earlier, later in pairwise(times):
            if later <= earlier:
                reject(
                    bilingual(
                        "a set at time {0} follows one at time {1}, but the times must increase",
                        "时刻为 {0} 的 set 排在时刻为 {1} 的 set 之后，而时刻必须严格递增",
                        later,
                        earlier,
                    )
                )

    cases.growth("crowded")(crowded)
