# Mistake: A* multiplies its estimate by 1.01 to break ties, which on a long way outweighs a detour.
class Solution:
    def mazePath(self, maze: List[List[str]]) -> str:
        def find(letter: str) -> Tuple[int, int]:
            row = next(row for row, line in enumerate(maze) if letter in line)
            return row, maze[row].index(letter)

        moves = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
        rows, columns = len(maze), len(maze[0])
        start, target = find("S"), find("T")

        expanded = set()
        waiting = [(0, start, "")]
        while True:
            _, cell, path = heappop(waiting)
            if cell == target:
                return path
            if cell in expanded:
                continue
            expanded.add(cell)
            for letter, (down, right) in moves.items():
                r, c = cell[0] + down, cell[1] + right
                is_free = 0 <= r < rows and 0 <= c < columns and maze[r][c] != "#"
                if is_free and (r, c) not in expanded:
                    estimate = 1.01 * (abs(r - target[0]) + abs(c - target[1]))
                    heappush(waiting, (len(path) + 1 + estimate, (r, c), path + letter))
