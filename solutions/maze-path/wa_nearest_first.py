# Mistake: the cell that looks nearest to T goes first, whatever it cost to get there.
class Solution:
    def mazePath(self, maze: List[List[str]]) -> str:
        def find(letter: str) -> Tuple[int, int]:
            row = next(row for row, line in enumerate(maze) if letter in line)
            return row, maze[row].index(letter)

        down, right = [-1, 1, 0, 0], [0, 0, -1, 1]
        rows, columns = len(maze), len(maze[0])
        start, target = find("S"), find("T")

        last_move = [[-1] * columns for _ in range(rows)]
        last_move[start[0]][start[1]] = 0
        waiting = [(0, start)]
        while waiting[0][1] != target:
            _, (row, col) = heappop(waiting)
            for move in range(4):
                r, c = row + down[move], col + right[move]
                is_free = 0 <= r < rows and 0 <= c < columns and maze[r][c] != "#"
                if is_free and last_move[r][c] == -1:
                    last_move[r][c] = move
                    heappush(waiting, (abs(r - target[0]) + abs(c - target[1]), (r, c)))

        path = []
        row, col = target
        while (row, col) != start:
            move = last_move[row][col]
            path.append("UDLR"[move])
            row, col = row - down[move], col - right[move]
        return "".join(reversed(path))
