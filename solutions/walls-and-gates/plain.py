# Idea: search breadth first from all the gates together. The nearest gate reaches a room first.
# Time O(m n), space O(m n).
class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])
        waiting = deque((r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == 0)
        while waiting:
            row, col = waiting.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < columns and rooms[r][c] == EMPTY:
                    rooms[r][c] = rooms[row][col] + 1
                    waiting.append((r, c))
