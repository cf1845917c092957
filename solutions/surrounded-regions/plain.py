# Idea: mark as safe every O that a search from the border reaches. The rest are surrounded.
# Time O(m n), space O(m n) for the recursion.
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def save(row: int, col: int) -> None:
            if not (0 <= row < rows and 0 <= col < columns) or board[row][col] != "O":
                return
            board[row][col] = "S"
            save(row - 1, col)
            save(row + 1, col)
            save(row, col - 1)
            save(row, col + 1)

        for row in range(rows):
            save(row, 0)
            save(row, columns - 1)
        for col in range(columns):
            save(0, col)
            save(rows - 1, col)
        for line in board:
            for col in range(columns):
                line[col] = "O" if line[col] == "S" else "X"
