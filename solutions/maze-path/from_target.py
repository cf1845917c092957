# Idea: find each cell's distance to T, and then walk from S, always to a cell that is one nearer.
# Time O(rows * columns), space O(rows * columns).
class Solution:
    def mazePath(self, maze: List[List[str]]) -> str:
        moves = {"R": (0, 1), "L": (0, -1), "D": (1, 0), "U": (-1, 0)}
        cells = {(r, c): each for r, line in enumerate(maze) for c, each in enumerate(line)}
        where = {each: cell for cell, each in cells.items()}

        distance = {where["T"]: 0}
        waiting = deque(distance)
        while waiting:
            row, col = waiting.popleft()
            for down, right in moves.values():
                cell = row + down, col + right
                if cells.get(cell, "#") != "#" and cell not in distance:
                    distance[cell] = distance[row, col] + 1
                    waiting.append(cell)

        path = []
        row, col = where["S"]
        while distance[row, col] > 0:
            for letter, (down, right) in moves.items():
                if distance.get((row + down, col + right)) == distance[row, col] - 1:
                    path.append(letter)
                    row, col = row + down, col + right
                    break
        return "".join(path)
