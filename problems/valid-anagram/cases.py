from functools import reduce

from tromino import Cases, Random

# Pairs of one length that share a sum or a product of weights, found by lattice reduction.
SAME_WEIGHT = [
    # The product of the codes, and the sums of powers up to squares and up to cubes.
    ("dfpuy", "chnwx"),
    ("dddllpuyy", "cchinnxxx"),
    # The sums up to cubes at least, and the product if a counts as 0, as 1 and as 2.
    ("dffiikqssw", "eeejjlmuuu"),
    ("ceehhjprrv", "dddiiklttt"),
    ("ddmou", "cfjss"),
    # The sum, and the product of the capitals' codes.
    ("bfn", "ahm"),
    # The sums of powers up to the seventh.
    ("adddjloqwwwz", "bbchhkpssxyy"),
    # The sum, if the letters stand for primes, their squares or Fibonacci numbers.
    ("innssw", "kkoqvv"),
    # The sum of the ranks' reciprocals.
    ("fjjoo", "ggnnn"),
    # The product of primes modulo 2^64 and 10^9 + 7, if a is 2 and if a is 3.
    ("bbdddddddddgggghhhhjjjjnnnnnoooooppppppwwy", "ccccceeeeefffklmmmmqqqqqqqqqqqqrrsttttttxx"),
    ("bbbceejlllmmnnnnnnqqqqqtttxxxxxxxxxyyz", "aadddddddffghhiikpprrssssssssvvvwwwwww"),
    # The same modulo 998244353, 10^9 + 9 and 2^31 - 1, if a is 2.
    ("bbbbbbbbcddfffhmmottttttttttvvvyyyyy", "eeeegggjkkllnppqqqqqqrrrssuuuuuuuwzz"),
]
# Sorted, they share a polynomial hash with base 31, 33 or 131: modulo 2^32, then 10^9 + 7.
SAME_HASH = [
    ("bceehnrwwz", "chjopttuuu"),
    ("abddhkmqtw", "iijkmnpqqs"),
    ("aeggghmstv", "bdjlooqvww"),
    ("bddffmstwx", "bmmosuvvwy"),
    ("eiiiloouuz", "abbfloqsux"),
    ("aefhimpquw", "egkmrsttux"),
]
# Bases in which counts are packed or hashed. One case defeats all those of a row.
BASES = [
    (2, 3, 4, 5, 7),
    (8, 10, 16),
    (26, 27),
    (29, 31),
    (32, 33),
    (13, 37),
    (64,),
    (100,),
    (101,),
    (128,),
    (131,),
    (256,),
    (257,),
    (1000,),
    (1024,),
]


def shuffled(random: Random, text: str) -> str:
    return "".join(random.shuffle(list(text)))


def carried(surplus: list[int], base: int, step: int = 1) -> list[int]:
    """The polynomial `surplus` times (base - x^step).

    A surplus says how many more of each letter s has than t. With step 1, the result adds up to 0
    under the weights 1, base, base^2, and so on. With base 1, one more power of the codes has
    equal sums. Whatever collided before still does.
    """
    product = [base * each for each in surplus] + [0] * step
    for place, each in enumerate(surplus, step):
        product[place] -= each
    return product


def lookalikes(random: Random, first: str, second: str) -> tuple[str, str]:
    """Equal sums and products stay equal, and so become the set of letters and any xor."""
    shared = "".join(sorted(set(first + second)))
    s, t = random.shuffle([first, second])
    return shuffled(random, 2 * s + shared), shuffled(random, 2 * t + shared)


def define(cases: Cases) -> None:
    max_length = cases.high("len(s)")
    letters = cases.chars("s")
    lengths = [3, 8, 30, 200, 2000, max_length]

    # Strings that are not anagrams, but that a careless summary confuses.
    @cases.family("false-friends", 5)
    def false_friends(random: Random, index: int) -> tuple[str, str]:
        pairs = [
            # The same sum of codes.
            ("ad", "bc"),
            # The same exclusive or.
            ("aa", "zz"),
            # The same sum and the same sum of squares.
            ("aef", "bcg"),
            # The same counts, but of different letters.
            ("yyz", "yzz"),
            # The same counts if a counter has 8 bits.
            ("a" * 256, "b" * 256),
        ]
        return pairs[index]

    @cases.family("rearranged", len(lengths))
    def rearranged(random: Random, index: int) -> tuple[str, str]:
        s = random.text(lengths[index], letters if index % 2 else "amz")
        return s, shuffled(random, s)

    @cases.family("one-changed", len(lengths))
    def one_changed(random: Random, index: int) -> tuple[str, str]:
        shared = random.text(lengths[index] - 1, letters)
        first, second = (letters[each] for each in random.distinct(2, 0, len(letters) - 1))
        return shared + first, shuffled(random, shared + second)

    @cases.family("one-more", 4)
    def one_more(random: Random, index: int) -> tuple[str, str]:
        short = random.text(random.between(2, 20), letters)
        long = shuffled(random, short) + "az"[index // 2]
        return (short, long) if index % 2 else (long, short)

    @cases.family("every-letter", 3)
    def every_letter(random: Random, index: int) -> tuple[str, str]:
        s = shuffled(random, letters * (index + 1))
        return s, [s, s[::-1], s[1:] + s[0]][index]

    def with_surplus(random: Random, surplus: list[int]) -> tuple[str, str]:
        start = random.between(0, len(letters) - len(surplus))
        s = "".join(letters[place] * count for place, count in enumerate(surplus, start))
        t = "".join(letters[place] * -count for place, count in enumerate(surplus, start))
        return lookalikes(random, s, t)

    def same_in_bases(random: Random, bases: tuple[int, ...], backwards: bool) -> tuple[str, str]:
        surplus = reduce(carried, bases, [1, -1])
        return with_surplus(random, surplus[::-1] if backwards else surplus)

    def same_power_sums(random: Random, steps: list[int]) -> tuple[str, str]:
        """For every power below the number of steps, whatever number a stands for."""
        surplus = [1]
        for step in steps:
            surplus = carried(surplus, 1, step)
        return with_surplus(random, surplus)

    # The counts are digits of one number, with a as the lowest or as the highest.
    @cases.family("carries", 2 * len(BASES))
    def carries(random: Random, index: int) -> tuple[str, str]:
        return same_in_bases(random, BASES[index // 2], index % 2 == 1)

    @cases.family("high-powers", 1)
    def high_powers(random: Random, index: int) -> tuple[str, str]:
        return same_power_sums(random, [1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4])

    # A product overflows to 0 or to infinity, whichever letters have the even or large weights.
    @cases.family("product-overflows", 1)
    def product_overflows(random: Random, index: int) -> tuple[str, str]:
        return lookalikes(random, letters * 40 + "aef", letters * 40 + "bcg")

    @cases.sweep
    def any_base(random: Random) -> tuple[str, str]:
        return same_in_bases(random, (random.between(6, 32),), random.between(0, 1) == 1)

    @cases.sweep
    def power_sums(random: Random) -> tuple[str, str]:
        count = random.between(2, 5)
        return same_power_sums(random, random.ints(count, 1, (len(letters) - 1) // count))

    @cases.sweep
    def known_collision(random: Random) -> tuple[str, str]:
        pair = random.pick(SAME_WEIGHT + SAME_HASH)
        return pair if pair in SAME_HASH else lookalikes(random, *pair)

    # The counts are compared without their letters, or are joined with no separator.
    @cases.sweep
    def counts_moved(random: Random) -> tuple[str, str]:
        start = random.between(0, len(letters) - 4)
        counts = [random.pick([0, 1, 1, 2, 3, 10, 11, 12]) for _ in range(random.between(2, 4))]
        s, t = (
            "".join(letters[place] * count for place, count in enumerate(each, start))
            for each in (counts, random.shuffle(list(counts)))
        )
        return shuffled(random, s), shuffled(random, t)

    # Only anagrams must be read to the end.
    @cases.growth("rearranged")
    def any_order(random: Random, n: int) -> tuple[str, str]:
        s = random.text(n, letters)
        return s, shuffled(random, s)

    # A search for each letter of one string goes far into the other.
    @cases.growth("opposite-orders")
    def opposite_orders(random: Random, n: int) -> tuple[str, str]:
        s = "".join(sorted(random.text(n, letters)))
        return s, s[::-1]
