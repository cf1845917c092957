# Idea: try each digit that fits the first empty square, and keep the guess only if the rest works.
# Time O(9^e) at worst for e empty squares, space O(e).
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
                            board[row][col] = "."
                    return False
            return True

        solve()
