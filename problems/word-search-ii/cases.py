from string import ascii_lowercase

from tromino import Cases, Random, require

Board = list[list[str]]
Square = tuple[int, int]
Case = tuple[Board, list[str]]

TRAPS = [
    ("a", "a"),
    ("z", "a zz"),
    ("ab dc", "abcd abcda adcb ac"),  # closes a loop, or steps diagonally
    ("abc", "ac ca cba aba"),  # wraps round a row, or steps back
    ("a b c", "ac ca cba"),  # wraps round a column
    ("xbx bax xxx", "abb bab ab"),  # branches, and has two paths for one word
    ("abcdefghij", "abcdefghij abcde a jihgfedcba abcdf"),  # extends a found word
    ("aab aax", "aaaab aaaaa baaaa"),  # needs the squares of a failed path
]


def random_board(random: Random, rows: int, columns: int, letters: str) -> Board:
    return [list(random.text(columns, letters)) for _ in range(rows)]


def steps(board: Board, path: list[Square]) -> list[Square]:
    rows, columns = range(len(board)), range(len(board[0]))
    if not path:
        return [(r, c) for r in rows for c in columns]
    row, col = path[-1]
    near = (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)
    return [(r, c) for r, c in near if r in rows and c in columns and (r, c) not in path]


# The letters along random paths, half of them with one letter drawn afresh.
def words_near(random: Random, board: Board, count: int, letters: str) -> list[str]:
    words = []
    for _ in range(count):
        path: list[Square] = []
        length = random.between(1, 10)
        while len(path) < length and (options := steps(board, path)):
            path.append(random.pick(options))
        word = [board[row][col] for row, col in path]
        if random.between(0, 1):
            word[random.between(0, len(word) - 1)] = random.pick(letters)
        words.append("".join(word))
    return list(dict.fromkeys(words))


def different_words(random: Random, count: int, length: int, letters: str) -> list[str]:
    base = len(letters)
    numbers = random.distinct(count, 0, base**length - 1)
    return ["".join(letters[n // base**i % base] for i in range(length)) for n in numbers]


def define(cases: Cases) -> None:
    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        lines, words = TRAPS[index]
        return [list(line) for line in lines.split()], words.split()

    @cases.family("planted", 8)
    def planted(random: Random, index: int) -> Case:
        sides = (2, 3), (3, 3), (1, 12), (12, 1), (4, 7), (7, 4), (12, 12), (12, 12)
        letters = ("abz", ascii_lowercase)[index % 2]
        board = random_board(random, *sides[index], letters)
        return board, words_near(random, board, 6 << index, letters)

    @cases.family("most-words", 2)
    def most_words(random: Random, index: int) -> Case:
        length, letters = ((10, ascii_lowercase), (7, "abcde"))[index]
        return random_board(random, 12, 12, letters), different_words(random, 30_000, length, letters)

    # Every path is a word. The board is cut down so that a trie with no pruning passes in Python.
    @cases.family("one-letter", 1)
    def one_letter(random: Random, index: int) -> Case:
        letter = random.pick(ascii_lowercase)
        return random_board(random, 6, 6, letter), [letter * length for length in range(1, 11)]

    # The worst case for a search for each word: all share a prefix that fits almost anywhere.
    @cases.family("shared-prefix", 1)
    def shared_prefix(random: Random, index: int) -> Case:
        board = random_board(random, 12, 12, "a")
        others = random.shuffle(list(ascii_lowercase[1:]))
        board[0], board[-1], board[1][0] = others[:12], others[12:24], others[24]
        ends = different_words(random, 15_000, 3, ascii_lowercase)
        return board, ["a" * 7 + end for end in ends]

    @cases.explainer
    def why_not(board: Board, words: list[str], word: str) -> None:
        def spells(path: list[Square]) -> bool:
            return len(path) == len(word) or any(
                spells([*path, (row, col)])
                for row, col in steps(board, path)
                if board[row][col] == word[len(path)]
            )

        require(word in words, "it is not in words")
        require(spells([]), "no path spells it")
