# Mistake: each board's rows are sorted, as if their order did not count.
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []
        board = ["." * n] * n
        column, falling, rising = [False] * n, [False] * (2 * n - 1), [False] * (2 * n - 1)

        def place(row: int) -> None:
            if row == n:
                boards.append(sorted(board))
                return
            for col in range(n):
                down, up = row - col + n - 1, row + col
                if column[col] or falling[down] or rising[up]:
                    continue
                board[row] = "." * col + "Q" + "." * (n - col - 1)
                column[col] = falling[down] = rising[up] = True
                place(row + 1)
                column[col] = falling[down] = rising[up] = False
                board[row] = "." * n

        place(0)
        return boards
