# Idea: from each room, search breadth first until a gate is met.
# Time O(m^2 n^2), space O(m n).
class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])

        def steps_to_gate(start: tuple[int, int]) -> int:
            seen, waiting = {start}, deque([(*start, 0)])
            while waiting:
                row, col, steps = waiting.popleft()
                if rooms[row][col] == 0:
                    return steps
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    is_open = 0 <= r < rows and 0 <= c < columns and rooms[r][c] != -1
                    if is_open and (r, c) not in seen:
                        seen.add((r, c))
                        waiting.append((r, c, steps + 1))
            return EMPTY

        for row, col in product(range(rows), range(columns)):
            if rooms[row][col] == EMPTY:
                rooms[row][col] = steps_to_gate((row, col))
