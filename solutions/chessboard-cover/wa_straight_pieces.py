# Mistake: the squares are taken in threes along a winding path, which makes straight pieces.
class Solution:
    def coverBoard(self, k: int, row: int, col: int) -> List[List[int]]:
        size = 2**k
        board = [[0] * size for _ in range(size)]
        covered = 0
        for r in range(size):
            for c in range(size) if r % 2 == 0 else reversed(range(size)):
                if (r, c) != (row, col):
                    board[r][c] = covered // 3 + 1
                    covered += 1
        return board
