# Mistake: A* adds two moves for every pair in linear conflict, though one tile may settle two.
class Solution:
    def solvePuzzle(self, board: List[List[int]]) -> str:
        def estimate(state: Tuple[int, ...]) -> int:
            places = [(at, tile - 1) for at, tile in enumerate(state) if tile != 0]
            total = sum(abs(at // 3 - home // 3) + abs(at % 3 - home % 3) for at, home in places)
            for (at, home), (later, its_home) in combinations(places, 2):
                in_row = at // 3 == home // 3 == later // 3 == its_home // 3
                in_column = at % 3 == home % 3 == later % 3 == its_home % 3
                if home > its_home and (in_row or in_column):
                    total += 2
            return total

        moves = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
        start = tuple(tile for row in board for tile in row)
        goal = (1, 2, 3, 4, 5, 6, 7, 8, 0)

        expanded = set()
        waiting = [(estimate(start), "", start)]
        while True:
            _, path, state = heappop(waiting)
            if state == goal:
                return path
            if state in expanded:
                continue
            expanded.add(state)
            blank = state.index(0)
            for letter, (down, right) in moves.items():
                row, col = blank // 3 + down, blank % 3 + right
                if 0 <= row < 3 and 0 <= col < 3:
                    tiles = list(state)
                    tiles[blank], tiles[3 * row + col] = tiles[3 * row + col], 0
                    after = tuple(tiles)
                    if after not in expanded:
                        heappush(waiting, (len(path) + 1 + estimate(after), path + letter, after))
