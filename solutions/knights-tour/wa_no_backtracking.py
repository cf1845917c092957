# Mistake: the rule of the fewest onward moves is trusted, and no move is ever taken back.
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
            squares = onward(row, col)
            if not squares:
                return False
            r, c = min(squares, key=lambda square: len(onward(*square)))
            return visit(r, c, step + 1)

        visit(row, col, 1)
        return board
