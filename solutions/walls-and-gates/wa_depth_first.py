# Mistake: a room keeps the length of the first route that a depth-first search finds to it.
class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])

        def spread(row: int, col: int) -> None:
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < columns and rooms[r][c] == EMPTY:
                    rooms[r][c] = rooms[row][col] + 1
                    spread(r, c)

        for row, col in product(range(rows), range(columns)):
            if rooms[row][col] == 0:
                spread(row, col)
