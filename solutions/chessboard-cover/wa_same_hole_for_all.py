# Mistake: all four quarters are given the old hole, and not their corner at the centre.
class Solution:
    def coverBoard(self, k: int, row: int, col: int) -> List[List[int]]:
        size = 2**k
        board = [[0] * size for _ in range(size)]
        laid = 0

        def cover(top: int, left: int, side: int) -> None:
            nonlocal laid
            if side == 1:
                return
            laid += 1
            number, half = laid, side // 2
            for down, across in (0, 0), (0, 1), (1, 0), (1, 1):
                if (row >= top + half) != down or (col >= left + half) != across:
                    board[top + half - 1 + down][left + half - 1 + across] = number
                cover(top + down * half, left + across * half, half)

        cover(0, 0, size)
        return board
