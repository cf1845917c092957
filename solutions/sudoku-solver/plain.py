# Idea: try each digit that fits the next empty square, and keep the guess only if the rest works.
# Time O(9^e) at worst for e empty squares, space O(e).
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        in_row, in_col, in_box = ([[False] * 9 for _ in range(9)] for _ in range(3))

        def box_of(row: int, col: int) -> int:
            return row // 3 * 3 + col // 3

        def mark(row: int, col: int, digit: int, held: bool) -> None:
            in_row[row][digit] = in_col[col][digit] = in_box[box_of(row, col)][digit] = held

        blanks = []
        for row in range(9):
            for col in range(9):
                if board[row][col] == ".":
                    blanks.append((row, col))
                else:
                    mark(row, col, int(board[row][col]) - 1, True)

        def solve(index: int) -> bool:
            if index == len(blanks):
                return True
            row, col = blanks[index]
            for digit in range(9):
                if in_row[row][digit] or in_col[col][digit] or in_box[box_of(row, col)][digit]:
                    continue
                board[row][col] = str(digit + 1)
                mark(row, col, digit, True)
                if solve(index + 1):
                    return True
                mark(row, col, digit, False)
                board[row][col] = "."
            return False

        solve(0)
