from tromino import Cases, Random

Input = tuple[list[int]]

# No palindromes, but each has the same polynomial hash in both directions, modulo 10^9 + 7. The
# bases are 10, 31 and 131.
COLLISIONS = ["45997412468557636280", "24493934315793907904", "81901552252360587986"]


def digits(text: str) -> list[int]:
    return [int(digit) for digit in text]


def define(cases: Cases) -> None:
    max_length = cases.high("len(head)")
    max_value = cases.high("head.val")

    def palindrome(random: Random, length: int, most: int = max_value) -> list[int]:
        half = random.ints((length + 1) // 2, 0, most)
        return half + half[: length // 2][::-1]

    def changed(random: Random, values: list[int], at: int) -> list[int]:
        values[at] = (values[at] + random.between(1, max_value)) % (max_value + 1)
        return values

    @cases.family("shortest", 7)
    def shortest(random: Random, index: int) -> Input:
        return (digits(["0", "99", "09", "505", "100", "6226", "6216"][index]),)

    # The values pair up, the halves are equal, or they would match if zeros were skipped.
    @cases.family("look-alikes", 5)
    def look_alikes(random: Random, index: int) -> Input:
        return (digits(["4477", "3838", "123213", "01210000", "52259"][index]),)

    @cases.family("palindromes", 3)
    def palindromes(random: Random, index: int) -> Input:
        return (palindrome(random, [10, 41, 258][index]),)

    # A number of fixed width, or a float, keeps only the digits at one end.
    @cases.family("wrong-near-the-middle", 3)
    def wrong_near_the_middle(random: Random, index: int) -> Input:
        length = [9, 42, 301][index]
        return (changed(random, palindrome(random, length), length // 2 - 1),)

    @cases.family("equal-hashes", len(COLLISIONS))
    def equal_hashes(random: Random, index: int) -> Input:
        return (digits(COLLISIONS[index]),)

    # The same for a hash that wraps round in 32 or 64 bits, with any odd base.
    @cases.family("thue-morse", 1)
    def thue_morse(random: Random, index: int) -> Input:
        return ([place.bit_count() % 2 for place in range(2**11)],)

    @cases.family("longest", 2)
    def longest(random: Random, index: int) -> Input:
        return (palindrome(random, max_length - index),)

    @cases.family("longest-near-miss", 2)
    def longest_near_miss(random: Random, index: int) -> Input:
        length = max_length - index
        at = [length // 2, random.between(length // 5, length // 3)][index]
        return (changed(random, palindrome(random, length), at),)

    # For a middle that is found wrongly at some lengths, and for a pair that is never compared.
    @cases.sweep
    def at_most_one_change(random: Random) -> Input:
        length = random.between(2, random.pick([8, 20, 50]))
        values = palindrome(random, length, random.pick([1, 2, max_value]))
        at = random.pick([0, length // 2 - 1, length // 2, random.between(0, length - 1)])
        return (changed(random, values, at) if random.between(0, 1) else values,)

    # For code that compares the halves by their sums or counts, or cancels equal neighbours.
    @cases.sweep
    def same_values_in_both_halves(random: Random) -> Input:
        half = random.ints(random.between(2, 7), 0, random.pick([2, max_value]))
        middle = random.ints(random.between(0, 1), 0, max_value)
        return (half + middle + random.shuffle(half[:]),)

    # For code that takes the first place where the values turn back for the middle.
    @cases.sweep
    def joined_palindromes(random: Random) -> Input:
        outer = palindrome(random, random.between(1, 6), 3)
        inner = palindrome(random, random.between(1, 6), 3)
        return (outer + inner + random.pick([outer, []]),)

    @cases.growth("palindrome")
    def no_early_exit(random: Random, n: int) -> Input:
        return (palindrome(random, n),)
