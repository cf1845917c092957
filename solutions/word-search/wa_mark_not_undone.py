# Mistake: a failed path's squares stay marked until the next start.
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
            return found

        for row in range(rows):
            for col in range(columns):
                path.clear()
                if spells(row, col, 0):
                    return True
        return False
