# Idea: walk the spiral, and turn right whenever the next cell is not an unread one.
# Time O(m n), space O(m n).
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        unread = set(product(range(len(matrix)), range(len(matrix[0]))))
        row, col, down, right = 0, 0, 0, 1
        order = []
        while unread:
            order.append(matrix[row][col])
            unread.remove((row, col))
            if (row + down, col + right) not in unread:
                down, right = right, -down
            row, col = row + down, col + right
        return order
