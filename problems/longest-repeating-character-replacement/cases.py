from tromino import Cases, Random

Input = tuple[str, int]


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    alphabet = cases.chars("s")

    def letters(random: Random, count: int) -> str:
        return "".join(random.shuffle(list(alphabet))[:count])

    @cases.family("corners", 5)
    def corners(random: Random, index: int) -> Input:
        inputs = [("AZ", 0), ("AZ", 1), ("AZZZ", 1), ("ZAAAY", 2), (alphabet, len(alphabet) - 2)]
        return inputs[index]

    @cases.family("mixed", 8)
    def mixed(random: Random, index: int) -> Input:
        s = random.text(8 << index, letters(random, [2, 3, 5, len(alphabet)][index % 4]))
        return s, random.between(1, len(s) // 4)

    @cases.family("no-changes", 2)
    def no_changes(random: Random, index: int) -> Input:
        return random.text(20 << 4 * index, letters(random, 2)), 0

    # The commonest letter is spread thin, and a rarer one is bunched at one end.
    @cases.family("rare-winner", 4)
    def rare_winner(random: Random, index: int) -> Input:
        common, rare, *others = letters(random, 8)
        thin = "".join(common + random.text(2, "".join(others)) for _ in range(15 << index))
        s = thin + rare * (4 << index) + common + rare * (4 << index)
        return s[::-1] if index % 2 else s, 1 + index

    @cases.family("longest", 4)
    def longest(random: Random, index: int) -> Input:
        plans = [(2, 20_000), (len(alphabet), max_length // 2), (len(alphabet), 30), (3, 1000)]
        count, k = plans[index]
        return random.text(max_length, letters(random, count)), k

    # The best window has more of one letter than 16 bits can count, and is not the whole string.
    @cases.family("one-common-letter", 1)
    def one_common_letter(random: Random, index: int) -> Input:
        common, *others = letters(random, 4)
        return random.text(max_length, common * 97 + "".join(others)), max_length // 40

    # The lead passes from letter to letter, so a remembered commonest letter goes stale.
    @cases.sweep
    def short_runs(random: Random) -> Input:
        few, longest_run = letters(random, random.between(2, 4)), random.between(2, 6)
        runs = [
            random.pick(few) * random.between(1, longest_run) for _ in range(random.between(3, 10))
        ]
        s = "".join(runs)
        return s, random.between(0, min(6, len(s) // 2))

    # One letter leads early, and another overtakes it just as the window must shrink.
    @cases.sweep
    def overtaken(random: Random) -> Input:
        first, second, third = letters(random, 3)
        k = random.between(1, 6)
        early = first * (k + random.between(0, 2)) + random.text(random.between(0, 1), third)
        late = second * (k + random.between(-1, 1))
        late += random.text(random.between(2, k + 4), second * 4 + third * 2 + first)
        return (early + late)[:: random.pick([1, 1, 1, -1])], k

    # Few changes among many letters, where the best window may start or end with a change.
    @cases.sweep
    def scattered(random: Random) -> Input:
        few = letters(random, random.between(2, 6))
        s = random.text(random.between(6, 40), few + few[0] * random.between(0, 3))
        return s, random.between(1, len(s) // 3)

    # The window is about half of the string, so it is both long and moved many times.
    @cases.growth("long-window")
    def long_window(random: Random, n: int) -> Input:
        return random.text(n, alphabet), n // 2
