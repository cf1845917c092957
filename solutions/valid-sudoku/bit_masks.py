# Idea: keep each group's digits in one integer, where bit d stands for the digit d.
# Time O(1), space O(1): there are 81 squares and 27 integers.
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        in_row, in_col, in_box = [0] * 9, [0] * 9, [0] * 9
        for row in range(9):
            for col in range(9):
                if board[row][col] == ".":
                    continue
                bit = 1 << int(board[row][col])
                box = row // 3 * 3 + col // 3
                if (in_row[row] | in_col[col] | in_box[box]) & bit:
                    return False
                in_row[row] |= bit
                in_col[col] |= bit
                in_box[box] |= bit
        return True
