# Mistake: only rows and columns are checked.
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        def fits(row: int, col: int, digit: str) -> bool:
            for i in range(9):
                if digit in (board[row][i], board[i][col]):
                    return False
            return True

        def solve() -> bool:
            for row in range(9):
                for col in range(9):
                    if board[row][col] != ".":
                        continue
                    for digit in "123456789":
                        if fits(row, col, digit):
                            board[row][col] = digit
                            if solve():
                                return True
                            board[row][col] = "."
                    return False
            return True

        solve()
