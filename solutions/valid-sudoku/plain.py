# Idea: in one pass, flag the digits that each row, each column and each box has had so far.
# Time O(1), space O(1): there are 81 squares and 27 groups.
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        in_row = [[False] * 10 for _ in range(9)]
        in_col = [[False] * 10 for _ in range(9)]
        in_box = [[False] * 10 for _ in range(9)]
        for row in range(9):
            for col in range(9):
                if board[row][col] == ".":
                    continue
                digit = int(board[row][col])
                box = row // 3 * 3 + col // 3
                if in_row[row][digit] or in_col[col][digit] or in_box[box][digit]:
                    return False
                in_row[row][digit] = in_col[col][digit] = in_box[box][digit] = True
        return True
