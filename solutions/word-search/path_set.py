# Idea: follow the word from each square, keeping the squares of the current path in a set.
# Time O(m * n * 3^L) for a word of L letters, space O(L).
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        path = set()

        def spells(row: int, col: int, index: int) -> bool:
            if index == len(word):
                return True
            if not (0 <= row < rows and 0 <= col < columns):
                return False
            if (row, col) in path or board[row][col] != word[index]:
                return False
            path.add((row, col))
            steps = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            found = any(spells(r, c, index + 1) for r, c in steps)
            path.remove((row, col))
            return found

        return any(spells(row, col, 0) for row in range(rows) for col in range(columns))
