# Idea: collect each whole region, and capture it if none of its cells is on the border.
# Time O(m n), space O(m n).
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        rows, columns = len(board), len(board[0])
        unseen = {(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"}
        while unseen:
            region = [unseen.pop()]
            for row, col in region:
                for cell in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if cell in unseen:
                        unseen.remove(cell)
                        region.append(cell)
            if all(0 < row < rows - 1 and 0 < col < columns - 1 for row, col in region):
                for row, col in region:
                    board[row][col] = "X"
