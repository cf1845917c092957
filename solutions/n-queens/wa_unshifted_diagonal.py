# Mistake: row - col is an unshifted index into n places, so two diagonals share each flag.
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []
        board = ["." * n] * n
        column, falling, rising = [False] * n, [False] * n, [False] * (2 * n - 1)

        def place(row: int) -> None:
            if row == n:
                boards.append(board.copy())
                return
            for col in range(n):
                down, up = row - col, row + col
                if column[col] or falling[down] or rising[up]:
                    continue
                board[row] = "." * col + "Q" + "." * (n - col - 1)
                column[col] = falling[down] = rising[up] = True
                place(row + 1)
                column[col] = falling[down] = rising[up] = False
                board[row] = "." * n

        place(0)
        return boards
