# Mistake: A* keeps the first path to a board, as breadth-first search may, and drops a shorter.
class Solution:
    def solvePuzzle(self, board: List[List[int]]) -> str:
        def estimate(state: Tuple[int, ...]) -> int:
            places = [(at, tile - 1) for at, tile in enumerate(state) if tile != 0]
            return sum(abs(at // 3 - home // 3) + abs(at % 3 - home % 3) for at, home in places)

        moves = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
        start = tuple(tile for row in board for tile in row)
        goal = (1, 2, 3, 4, 5, 6, 7, 8, 0)

        fewest = {start: 0}
        waiting = [(estimate(start), start, "")]
        while True:
            _, state, path = heappop(waiting)
            if state == goal:
                return path
            blank = state.index(0)
            for letter, (down, right) in moves.items():
                row, col = blank // 3 + down, blank % 3 + right
                if 0 <= row < 3 and 0 <= col < 3:
                    tiles = list(state)
                    tiles[blank], tiles[3 * row + col] = tiles[3 * row + col], 0
                    after, cost = tuple(tiles), len(path) + 1
                    if after not in fewest:
                        fewest[after] = cost
                        heappush(waiting, (cost + estimate(after), after, path + letter))
