# Mistake: the distance is worked out from the rows and columns, as if there were no walls.
class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == 0]
        for row, col in product(range(rows), range(columns)):
            if gates and rooms[row][col] == EMPTY:
                rooms[row][col] = min(abs(row - r) + abs(col - c) for r, c in gates)
