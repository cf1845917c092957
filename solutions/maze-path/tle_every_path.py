# Mistake: it backtracks over every path and keeps the shortest, but there are exponentially many.
class Solution:
    def mazePath(self, maze: List[List[str]]) -> str:
        moves = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
        rows, columns = len(maze), len(maze[0])
        best = None

        def walk(row: int, col: int, path: str) -> None:
            nonlocal best
            if maze[row][col] == "T":
                if best is None or len(path) < len(best):
                    best = path
                return
            maze[row][col] = "#"
            for letter, (down, right) in moves.items():
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < columns and maze[r][c] != "#":
                    walk(r, c, path + letter)
            maze[row][col] = "."

        row = next(row for row, line in enumerate(maze) if "S" in line)
        walk(row, maze[row].index("S"), "")
        return best
