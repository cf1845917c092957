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
