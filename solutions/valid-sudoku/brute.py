# Idea: no two filled squares with the same digit may share a row, a column or a box.
# Time O(k^2) for k filled squares, space O(k).
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        filled = [(row, col) for row in range(9) for col in range(9) if board[row][col] != "."]
        for (r1, c1), (r2, c2) in combinations(filled, 2):
            if board[r1][c1] == board[r2][c2]:
                same_box = r1 // 3 == r2 // 3 and c1 // 3 == c2 // 3
                if r1 == r2 or c1 == c2 or same_box:
                    return False
        return True
