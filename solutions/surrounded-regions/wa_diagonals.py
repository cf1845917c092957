# Mistake: the search also steps between cells that meet only at a corner.
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def save(row: int, col: int) -> None:
            if 0 <= row < rows and 0 <= col < columns and board[row][col] == "O":
                board[row][col] = "S"
                for r, c in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
                    save(r, c)

        for row, col in product(range(rows), range(columns)):
            if row in (0, rows - 1) or col in (0, columns - 1):
                save(row, col)
        for line in board:
            line[:] = ["O" if cell == "S" else "X" for cell in line]
