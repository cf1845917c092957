# Mistake: only the rows and the columns are checked.
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        in_row = [[False] * 10 for _ in range(9)]
        in_col = [[False] * 10 for _ in range(9)]
        for row in range(9):
            for col in range(9):
                if board[row][col] == ".":
                    continue
                digit = int(board[row][col])
                if in_row[row][digit] or in_col[col][digit]:
                    return False
                in_row[row][digit] = in_col[col][digit] = True
        return True
