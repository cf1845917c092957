# Idea: follow the word from each square, blanking the squares of the current path.
# Time O(m * n * 3^L) for a word of L letters, space O(L).
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def spells(row: int, col: int, index: int) -> bool:
            inside = 0 <= row < rows and 0 <= col < columns
            if not inside or board[row][col] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            board[row][col] = "#"
            found = (
                spells(row - 1, col, index + 1)
                or spells(row + 1, col, index + 1)
                or spells(row, col - 1, index + 1)
                or spells(row, col + 1, index + 1)
            )
            board[row][col] = word[index]
            return found

        return any(spells(row, col, 0) for row in range(rows) for col in range(columns))
