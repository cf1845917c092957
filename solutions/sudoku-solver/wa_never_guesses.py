# Mistake: only squares with one possible digit are filled, which leaves harder puzzles unsolved.
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        progress = True
        while progress:
            progress = False
            for row in range(9):
                for col in range(9):
                    if board[row][col] != ".":
                        continue
                    top, left = row // 3 * 3, col // 3 * 3
                    digits = set("123456789")
                    for i in range(9):
                        digits -= {board[row][i], board[i][col], board[top + i // 3][left + i % 3]}
                    if len(digits) == 1:
                        board[row][col] = digits.pop()
                        progress = True
