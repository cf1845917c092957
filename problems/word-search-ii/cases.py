from tromino import Cases, Random, bilingual, reject, require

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


def wandered(random: Random, board: Board, start: list[Square], length: int) -> list[Square]:
    """`start`, continued at random until it has `length` squares or is trapped."""
    path = list(start)
    while len(path) < length and (options := steps(board, path)):
        path.append(random.pick(options))
    return path


def spelt(board: Board, path: list[Square]) -> str:
    return "".join(board[row][col] for row, col in path)


def different_words(random: Random, count: int, length: int, letters: str) -> list[str]:
    base = len(letters)
    numbers = random.distinct(count, 0, base**length - 1)
    return ["".join(letters[n // base**i % base] for i in range(length)) for n in numbers]


def define(cases: Cases) -> None:
    max_words = cases.high("len(words)")
    max_length = cases.high("len(words[i])")
    alphabet = cases.chars("words[i]")
    side = min(cases.high("rows(board)"), cases.high("columns(board)"))

    # The letters along random paths, half of them with one letter drawn afresh.
    def words_near(random: Random, board: Board, count: int, letters: str) -> list[str]:
        words = []
        for _ in range(count):
            word = list(spelt(board, wandered(random, board, [], random.between(1, max_length))))
            if random.between(0, 1):
                word[random.between(0, len(word) - 1)] = random.pick(letters)
            words.append("".join(word))
        return list(dict.fromkeys(words))

    @cases.family("traps", len(TRAPS))
    def traps(random: Random, index: int) -> Case:
        lines, words = TRAPS[index]
        return [list(line) for line in lines.split()], words.split()

    @cases.family("planted", 8)
    def planted(random: Random, index: int) -> Case:
        sides = (2, 3), (3, 3), (1, side), (side, 1), (4, 7), (7, 4), (side, side), (side, side)
        letters = ("abz", alphabet)[index % 2]
        board = random_board(random, *sides[index], letters)
        return board, words_near(random, board, 6 << index, letters)

    @cases.family("most-words", 2)
    def most_words(random: Random, index: int) -> Case:
        length, letters = ((max_length, alphabet), (7, "abcde"))[index]
        board = random_board(random, side, side, letters)
        return board, different_words(random, max_words, length, letters)

    # Every path is a word. The board is cut down so that a trie with no pruning passes in Python.
    @cases.family("one-letter", 1)
    def one_letter(random: Random, index: int) -> Case:
        letter = random.pick(alphabet)
        words = [letter * length for length in range(1, max_length + 1)]
        return random_board(random, 6, 6, letter), words

    # The worst case for a search for each word: all share a prefix that fits almost anywhere.
    @cases.family("shared-prefix", 1)
    def shared_prefix(random: Random, index: int) -> Case:
        board = random_board(random, side, side, "a")
        others = random.shuffle(list(alphabet[1:]))
        board[0], board[-1], board[1][0] = others[:side], others[side : 2 * side], others[2 * side]
        ends = different_words(random, max_words // 2, 3, alphabet[1:])
        return board, ["a" * (max_length - 3) + end for end in ends]

    # Paths that never turn back, for marks that share a bit or a number between distant squares.
    @cases.family("far-reaching", 4)
    def far_reaching(random: Random, index: int) -> Case:
        rows, columns = ((side, side), (side, side - 1), (side, 8), (8, side))[index]
        board, words = random_board(random, rows, columns, alphabet), []
        while len(words) < 150:
            down = random.between(0, min(rows, max_length) - 1)
            across, way = max_length - 1 - down, random.pick((-1, 1))
            row, col = random.between(0, rows - 1 - down), random.between(0, columns - 1)
            if 0 <= col + way * across < columns:
                path = [(row, col)]
                for rise, run in random.shuffle([(1, 0)] * down + [(0, way)] * across):
                    path.append((path[-1][0] + rise, path[-1][1] + run))
                words.append(spelt(board, path)[:: random.pick((-1, 1))])
        return board, list(dict.fromkeys(words))

    # Few letters, so that many paths fail first: for failures that are remembered, and for marks
    # that stay after a word is found.
    @cases.sweep
    def crowded(random: Random) -> Case:
        letters = random.text(random.between(3, 4), alphabet)
        board = random_board(random, random.between(2, 3), random.between(2, 4), letters)
        return board, words_near(random, board, random.between(2, 7), letters)

    # Words that begin, end or mirror one another, or part ways: for a trie that is pruned too soon.
    @cases.sweep
    def related(random: Random) -> Case:
        letters = random.text(random.pick((3, 5, 20)), alphabet)
        board = random_board(random, random.between(1, 4), random.between(2, 4), letters)
        path, words = wandered(random, board, [], 7), []
        for cut in random.ints(random.between(3, 8), 1, len(path)):
            start = path[:cut]
            relatives = start, start[::-1], path[cut - 1 :], wandered(random, board, start, cut + 2)
            words.append(spelt(board, random.pick(relatives)) + random.pick(("", "", letters[0])))
        return board, list(dict.fromkeys(words))

    # One step may be illegal: it jumps, goes round an edge, branches off or closes a loop.
    @cases.sweep
    def one_false_step(random: Random) -> Case:
        rows, columns = random.between(2, 4), random.between(2, 4)
        board, words = random_board(random, rows, columns, alphabet), []
        for length in random.ints(5, 1, max_length - 1):
            path = wandered(random, board, [], length)
            row, col = path[-1]
            jumps = (
                random.pick(steps(board, [])),
                (row, columns - 1 - col),
                (rows - 1 - row, col),
                random.pick(steps(board, [random.pick(path)])),
                min(steps(board, path[-1:]), key=(path + steps(board, [])).index),
            )
            path = wandered(random, board, [*path, random.pick(jumps)], length + 2)
            words.append(spelt(board, path[:max_length]))
        return board, list(dict.fromkeys(words))

    # It is asked only about a word that the answer lacks.
    @cases.explainer
    def why_not(board: Board, words: list[str], word: str) -> None:
        require(word in words, bilingual("it is not in words", "它不在 words 中"))
        reject(bilingual("no path on the board spells it", "网格中没有一条路径能拼出它"))

    # On a board of fixed size, a search for each word would grow no faster than a trie does.
    @cases.growth("shared-prefix")
    def prefix_fits_anywhere(random: Random, n: int) -> Case:
        others = "bcdef"
        board = [[others[col % len(others)] for col in range(n)], *[["a"] * n] * (n - 1)]
        return board, ["aaa" + end for end in different_words(random, n * n, 6, others)]
