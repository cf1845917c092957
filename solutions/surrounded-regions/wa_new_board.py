# Mistake: the result is bound to the parameter's name, so the caller's board does not get it.
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, columns = len(board), len(board[0])
        safe = set()

        def save(row: int, col: int) -> None:
            is_inside = 0 <= row < rows and 0 <= col < columns
            if is_inside and board[row][col] == "O" and (row, col) not in safe:
                safe.add((row, col))
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    save(r, c)

        for row, col in product(range(rows), range(columns)):
            if row in (0, rows - 1) or col in (0, columns - 1):
                save(row, col)
        board = [["O" if (r, c) in safe else "X" for c in range(columns)] for r in range(rows)]
