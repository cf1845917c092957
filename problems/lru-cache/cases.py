from collections.abc import Iterable

from tromino import Cases, Random

Call = tuple[str, int] | tuple[str, int, int]


def new(capacity: int) -> Call:
    return "LRUCache", capacity


def puts(keys: Iterable[int]) -> list[Call]:
    return [("put", key, key + 10) for key in keys]


def gets(keys: Iterable[int]) -> list[Call]:
    return [("get", key) for key in keys]


def uses(random: Random, keys: list[int], count: int, put_share: int) -> list[Call]:
    """Calls on random keys, of which `put_share` in 4 are puts. Their values count up from 0."""
    calls: list[Call] = []
    for step in range(count):
        key = random.pick(keys)
        calls.append(
            ("put", key, step % 1000) if random.between(1, 4) <= put_share else ("get", key)
        )
    return calls


def define(cases: Cases) -> None:
    max_calls, max_capacity = cases.high("calls"), cases.high("capacity")
    max_key, max_value = cases.high("key"), cases.high("value")

    @cases.family("corners", 6)
    def corners(random: Random, index: int) -> list[Call]:
        inputs: list[list[Call]] = [
            [new(1), ("get", 0)],
            [new(1), ("put", 0, 0), ("get", 0), ("get", 0), ("put", 1, 0), *gets([0, 1])],
            [new(1), ("put", max_key, 1), ("put", max_key, max_value), ("get", max_key)],
            [new(1), *puts([4, 5, 6, 4]), *gets([5, 6, 4])],
            [new(2), *puts([1, 2]), *gets([3, 4, 1, 2])],
            [new(max_capacity), *puts([0, max_key]), *gets([0, 1, max_key])],
        ]
        return inputs[index]

    # The oldest, the middle or the newest key is used again: by a get, by a put of the same value,
    # or by a put of another. Java's == compares boxed integers by value only up to 127.
    @cases.family("used-again", 9)
    def used_again(random: Random, index: int) -> list[Call]:
        keys = random.distinct(5, 128, 999)
        key = keys[index % 3]
        use = [*gets([key]), *puts([key]), ("put", key, 7)][index // 3]
        return [new(3), *puts(keys[:3]), use, *puts(keys[3:]), *gets(keys)]

    @cases.family("updated-when-full", 1)
    def updated_when_full(random: Random, index: int) -> list[Call]:
        return [new(2), *puts([1, 2]), ("put", 2, 5), *gets([1, 2])]

    # The key that was used most often is the one that must leave.
    @cases.family("often-but-long-ago", 1)
    def often_but_long_ago(random: Random, index: int) -> list[Call]:
        return [new(2), *puts([1]), *gets([1] * 5), *puts([2, 3]), *gets([1, 2, 3])]

    @cases.family("mixed", 5)
    def mixed(random: Random, index: int) -> list[Call]:
        capacity = [2, 4, 9, 30, 150][index]
        keys = random.distinct(capacity * 3 // 2 + 1, 0, max_key)
        return [new(capacity), *uses(random, keys, 12 * capacity, 2), *gets(keys)]

    # One key too many, so exactly the first one is gone.
    @cases.family("just-over-full", 1)
    def just_over_full(random: Random, index: int) -> list[Call]:
        keys = random.distinct(max_capacity + 1, 0, max_key)
        return [new(max_capacity), *puts(keys), *gets(keys)]

    # Nearly every call finds its key, far from both ends of the order.
    def hits(random: Random, capacity: int, n: int) -> list[Call]:
        keys = list(range(capacity + capacity // 50))
        return [new(capacity), *puts(keys), *uses(random, keys, n - len(keys), 1)]

    # Every put removes a key, until the last calls ask which keys are left.
    def misses(capacity: int, n: int) -> list[Call]:
        keys = [step % (2 * capacity) for step in range(n - 2 * capacity)]
        return [new(capacity), *puts(keys), *gets(range(2 * capacity))]

    # It is the only long sequence, since each takes seconds to make and to check.
    @cases.family("longest", 1)
    def longest(random: Random, index: int) -> list[Call]:
        first = misses(max_capacity, max_calls // 3)
        return first + hits(random, max_capacity, max_calls - max_calls // 3)[1:]

    # A few more keys than fit. The last calls show which of them are left.
    @cases.sweep
    def crowded(random: Random) -> list[Call]:
        capacity = random.between(1, 4)
        keys = list(range(capacity + random.between(1, 2)))
        calls = uses(random, keys, random.between(3, 16), random.between(2, 3))
        return [new(capacity), *calls, *gets(random.shuffle(keys))]

    # A full cache is reordered, and then new keys push out the start of that order.
    @cases.sweep
    def reordered(random: Random) -> list[Call]:
        capacity = random.between(2, 5)
        keys = random.shuffle([0, 1, 2, 3, 127, 128, 1000, max_key - 1, max_key])
        old, fresh = keys[:capacity], keys[capacity:][: random.between(1, capacity - 1)]
        again = uses(random, old, random.between(1, 6), random.between(0, 3))
        return [new(capacity), *puts(old), *again, *puts(fresh), *gets(old)]

    @cases.growth("hits")
    def growing_hits(random: Random, n: int) -> list[Call]:
        return hits(random, n // 6 + 1, n)

    @cases.growth("misses")
    def growing_misses(random: Random, n: int) -> list[Call]:
        return misses(n // 6 + 1, n)
