# Mistake: a failed guess stays on the board.
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        def fits(row: int, col: int, digit: str) -> bool:
            top, left = row // 3 * 3, col // 3 * 3
            for i in range(9):
                if digit in (board[row][i], board[i][col], board[top + i // 3][left + i % 3]):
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
                    return False
            return True

        solve()
