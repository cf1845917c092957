# Mistake: an X in each of the four directions is taken to surround a cell, but a way out may bend.
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, columns = len(board), len(board[0])
        across, down = [line[:] for line in board], list(zip(*board))
        for row, col in product(range(rows), range(columns)):
            views = across[row][:col], across[row][col + 1 :], down[col][:row], down[col][row + 1 :]
            if all("X" in view for view in views):
                board[row][col] = "X"
