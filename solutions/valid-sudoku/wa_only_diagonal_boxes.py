# Mistake: one index gives both the top and the left of a box, so only three boxes are checked.
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        groups = [*board, *zip(*board)]
        for start in (0, 3, 6):
            groups.append([board[start + r][start + c] for r in range(3) for c in range(3)])
        for group in groups:
            digits = [square for square in group if square != "."]
            if len(set(digits)) < len(digits):
                return False
        return True
