# Mistake: the quarters give up their outer corners, not those at the centre, so a piece is split.
class Solution:
    def coverBoard(self, k: int, row: int, col: int) -> List[List[int]]:
        size = 2**k
        board = [[0] * size for _ in range(size)]
        laid = 0

        def cover(top: int, left: int, side: int, hole_row: int, hole_col: int) -> None:
            nonlocal laid
            if side == 1:
                return
            laid += 1
            number, half = laid, side // 2
            for down, across in (0, 0), (0, 1), (1, 0), (1, 1):
                r, c = hole_row, hole_col
                if (r >= top + half) != down or (c >= left + half) != across:
                    r, c = top + down * (side - 1), left + across * (side - 1)
                    board[r][c] = number
                cover(top + down * half, left + across * half, half, r, c)

        cover(0, 0, size, row, col)
        return board
