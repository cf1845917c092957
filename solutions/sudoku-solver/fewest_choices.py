# Idea: backtrack, but always on the empty square that has the fewest possible digits.
# Time O(9^e) at worst for e empty squares, space O(e).
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        def choices(row: int, col: int) -> List[str]:
            top, left = row // 3 * 3, col // 3 * 3
            taken = set(board[row])
            for i in range(9):
                taken.update(board[i][col], board[top + i // 3][left + i % 3])
            return [digit for digit in "123456789" if digit not in taken]

        def solve() -> bool:
            blanks = [(row, col) for row in range(9) for col in range(9) if board[row][col] == "."]
            if not blanks:
                return True
            row, col = min(blanks, key=lambda square: len(choices(*square)))
            for digit in choices(row, col):
                board[row][col] = digit
                if solve():
                    return True
            board[row][col] = "."
            return False

        solve()
