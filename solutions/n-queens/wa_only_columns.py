# Mistake: only the columns are checked.
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []
        board = ["." * n] * n
        column = [False] * n

        def place(row: int) -> None:
            if row == n:
                boards.append(board.copy())
                return
            for col in range(n):
                if column[col]:
                    continue
                board[row] = "." * col + "Q" + "." * (n - col - 1)
                column[col] = True
                place(row + 1)
                column[col] = False
                board[row] = "." * n

        place(0)
        return boards
