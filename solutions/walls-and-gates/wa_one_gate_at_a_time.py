# Mistake: each gate fills all that it can reach before the next one starts.
class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])
        for gate in [(r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == 0]:
            waiting = deque([gate])
            while waiting:
                row, col = waiting.popleft()
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < rows and 0 <= c < columns and rooms[r][c] == EMPTY:
                        rooms[r][c] = rooms[row][col] + 1
                        waiting.append((r, c))
