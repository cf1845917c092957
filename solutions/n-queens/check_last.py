# Idea: give each row a column of its own, and look at the diagonals only when the board is full.
# Time O(n! * n), space O(n) besides the answer.
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards, cols = [], []

        def place(row: int) -> None:
            if row == n:
                falling = {r - c for r, c in enumerate(cols)}
                rising = {r + c for r, c in enumerate(cols)}
                if len(falling) == len(rising) == n:
                    boards.append(["." * c + "Q" + "." * (n - c - 1) for c in cols])
                return
            for col in range(n):
                if col not in cols:
                    cols.append(col)
                    place(row + 1)
                    cols.pop()

        place(0)
        return boards
