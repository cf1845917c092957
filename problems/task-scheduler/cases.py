from tromino import Cases, Random

Input = tuple[list[str], int]


def define(cases: Cases) -> None:
    max_length, max_gap = cases.high("len(tasks)"), cases.high("n")
    letters = cases.chars("tasks[i]")

    def with_counts(random: Random, counts: list[int]) -> list[str]:
        runs = zip(random.shuffle(list(letters))[: len(counts)], counts, strict=True)
        tasks = [letter for letter, count in runs for _ in range(count)]
        return random.shuffle(tasks) if random.between(0, 2) else tasks

    traps = [
        ("A", 0),
        ("Z", max_gap),  # nothing waits after the last task
        ("ZZ", 1),
        ("KKKK", 0),
        ("AZAZ", 4),  # two letters tie
        ("AABBCC", 1),  # more letters tie than a row holds
        ("BCDAAAA", 1),  # the rare letters must be saved for the gaps
        ("AAABBCCD", 2),  # the gaps overflow by one
        ("AAABBCC", 2),  # are just full
        ("AAABBC", 2),  # or lack one task
        (letters, max_gap),
        (letters * 2, len(letters) - 1),
        (letters * 2, len(letters)),
    ]

    @cases.family("traps", len(traps))
    def trap(random: Random, index: int) -> Input:
        tasks, n = traps[index]
        return list(tasks), n

    @cases.family("mixed", 5)
    def mixed(random: Random, index: int) -> Input:
        kinds = 4 + 5 * index
        tasks = with_counts(random, random.ints(kinds, 1, 4 << index))
        return tasks, random.between(kinds // 2, kinds)

    # No slot is idle, but only if the letters take turns, and none is left over at the end.
    @cases.family("take-turns", 3)
    def take_turns(random: Random, index: int) -> Input:
        n = [1, 3, 24][index]
        return with_counts(random, [random.between(8, 30)] * (n + 2)), n

    # Counts that tie or differ by one, on both sides of what a byte holds.
    @cases.family("high-counts", 2)
    def high_counts(random: Random, index: int) -> Input:
        return with_counts(random, [[128, 128, 127, 5], [300, 300, 300, 299, 255]][index]), 7

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        if index == 0:
            return with_counts(random, [max_length]), max_gap
        if index == 1:
            return with_counts(random, [max_length // 2, *[max_length // 50] * 25]), 2
        return list(random.text(max_length, letters)), [12, max_gap][index - 2]

    # Several letters tie for the most, or miss it by one, and n is near the number of kinds.
    @cases.sweep
    def close_counts(random: Random) -> Input:
        most = random.between(2, 5)
        counts = [most] * random.between(1, 4) + [most - 1] * random.between(0, 3)
        counts += random.ints(random.between(0, 3), 1, most - 1)
        return with_counts(random, counts), max(0, len(counts) + random.between(-4, 2))

    # The other tasks fill the gaps exactly, or nearly so.
    @cases.sweep
    def nearly_full(random: Random) -> Input:
        most, n = random.between(2, 6), random.between(1, 4)
        counts = [most] * random.between(1, n)
        room = (most - 1) * (n + 1 - len(counts)) + random.between(-2, 2)
        while room > 0:
            counts.append(random.between(1, min(room, most - 1)))
            room -= counts[-1]
        return with_counts(random, counts), n

    @cases.growth("all-letters")
    def all_letters(random: Random, size: int) -> Input:
        return list(random.text(size, letters)), 3

    @cases.growth("one-letter")
    def one_letter(random: Random, size: int) -> Input:
        return [letters[0]] * size, 3
