from tromino import Cases, Random

Arguments = tuple[str]


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    letters = cases.chars("s")

    @cases.family("two-letters", 6)
    def two_letters(random: Random, index: int) -> Arguments:
        return (random.text((2, 3, 6, 15, 120, max_length)[index], "az"),)

    @cases.family("whole", 4)
    def whole(random: Random, index: int) -> Arguments:
        half = random.text((4, max_length // 2 - 1)[index // 2], letters)
        return (half + random.text(1 + index % 2, random.pick(letters)) + half[::-1],)

    # The ends match all the way in, except for one pair.
    @cases.family("broken-mirror", 2)
    def broken_mirror(random: Random, index: int) -> Arguments:
        half = random.text((5, max_length // 2 - 1)[index], "abcdef")
        return (half + "xy" + half[::-1],)

    @cases.family("periodic", 3)
    def periodic(random: Random, index: int) -> Arguments:
        period = "".join(random.shuffle(list(letters))[: (2, 3, len(letters))[index]])
        return ((period * (max_length // 2))[: random.between(max_length - 100, max_length)],)

    @cases.family("runs", 2)
    def runs(random: Random, index: int) -> Arguments:
        longest = (4, 50)[index]
        return ("".join(random.pick("abc") * random.between(1, longest) for _ in range(20)),)

    @cases.family("nested", 1)
    def nested(random: Random, index: int) -> Arguments:
        s = ""
        for letter in random.text(9, letters):
            s += letter + s
        return (s,)
