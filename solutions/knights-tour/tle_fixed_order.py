# Mistake: the moves are tried in a fixed order, so a square that is cut off is noticed too late.
class Solution:
    def knightsTour(self, n: int, row: int, col: int) -> List[List[int]]:
        moves = [(-2, 1), (-1, 2), (1, 2), (2, 1), (1, -2), (-1, -2), (2, -1), (-2, -1)]
        board = [[0] * n for _ in range(n)]

        def onward(row: int, col: int) -> List[Tuple[int, int]]:
            squares = [(row + down, col + right) for down, right in moves]
            return [(r, c) for r, c in squares if 0 <= r < n and 0 <= c < n and board[r][c] == 0]

        def visit(row: int, col: int, step: int) -> bool:
            board[row][col] = step
            if step == n * n:
                return True
            for r, c in onward(row, col):
                if visit(r, c, step + 1):
                    return True
            board[row][col] = 0
            return False

        visit(row, col, 1)
        return board
