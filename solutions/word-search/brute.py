# Idea: walk every path that is as long as the word, and only then compare its letters.
# Time O(m * n * 3^L * L) for a word of L letters, space O(L^2).
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        letters = {(r, c): letter for r, line in enumerate(board) for c, letter in enumerate(line)}

        def extend(path: List[Tuple[int, int]]) -> bool:
            if len(path) == len(word):
                return "".join(letters[square] for square in path) == word
            row, col = path[-1]
            for square in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if square in letters and square not in path and extend([*path, square]):
                    return True
            return False

        return any(extend([square]) for square in letters)
