# Mistake: the letters say where the tile goes, which is opposite to where the blank goes.
class Solution:
    def solvePuzzle(self, board: List[List[int]]) -> str:
        def slide(state: str, rows: int, columns: int) -> str:
            blank = state.index("0")
            row, col = blank // 3 + rows, blank % 3 + columns
            if not (0 <= row < 3 and 0 <= col < 3):
                return state
            tiles = list(state)
            tiles[blank], tiles[3 * row + col] = tiles[3 * row + col], "0"
            return "".join(tiles)

        down, right = [-1, 1, 0, 0], [0, 0, -1, 1]
        start = "".join(str(tile) for row in board for tile in row)
        goal = "123456780"

        last_move = {start: 0}
        waiting = deque([start])
        while goal not in last_move:
            state = waiting.popleft()
            for move in range(4):
                after = slide(state, down[move], right[move])
                if after not in last_move:
                    last_move[after] = move
                    waiting.append(after)

        path = []
        state = goal
        while state != start:
            move = last_move[state]
            path.append("DURL"[move])
            state = slide(state, -down[move], -right[move])
        return "".join(reversed(path))
