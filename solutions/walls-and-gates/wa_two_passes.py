# Mistake: one pass forwards and one backwards are enough only where no wall makes a route turn.
class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])
        cells = list(product(range(rows), range(columns)))
        for step in 1, -1:
            for row, col in cells[::step]:
                for r, c in (row - step, col), (row, col - step):
                    if 0 <= r < rows and 0 <= c < columns and 0 <= rooms[r][c] < EMPTY:
                        rooms[row][col] = min(rooms[row][col], rooms[r][c] + 1)
