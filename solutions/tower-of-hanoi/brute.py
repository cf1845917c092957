# Idea: search breadth first over all the positions, each a tuple with the peg of every disc.
# Time O(n 3^n), space O(n 3^n).
class Solution:
    def hanoi(self, n: int) -> List[List[int]]:
        start, goal = (1,) * n, (3,) * n
        came_from = {start: None}
        queue = deque([start])
        while goal not in came_from:
            position = queue.popleft()
            for source, target in permutations((1, 2, 3), 2):
                if source not in position:
                    continue
                disc = position.index(source)
                after = (*position[:disc], target, *position[disc + 1 :])
                if target not in position[:disc] and after not in came_from:
                    came_from[after] = position, [source, target]
                    queue.append(after)
        moves, position = [], goal
        while position != start:
            position, move = came_from[position]
            moves.append(move)
        return moves[::-1]
