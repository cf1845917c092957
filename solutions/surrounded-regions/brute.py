# Idea: doom every O off the border, then spare those beside a spared O until nothing changes.
# Time O(m^2 n^2), space O(m n).
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, columns = len(board), len(board[0])
        inside = product(range(1, rows - 1), range(1, columns - 1))
        doomed = {(row, col) for row, col in inside if board[row][col] == "O"}

        def is_spared(row: int, col: int) -> bool:
            around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            return any(board[r][c] == "O" and (r, c) not in doomed for r, c in around)

        while spared := {cell for cell in doomed if is_spared(*cell)}:
            doomed -= spared
        for row, col in doomed:
            board[row][col] = "X"
