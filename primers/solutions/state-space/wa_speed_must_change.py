# Mistake: the move that keeps the speed as it is has been left out.
class Solution:
    def fewestTurns(self, n: int, holes: List[int]) -> int:
        missing = set(holes)
        start = (0, 0)
        turns = {start: 0}
        waiting = deque([start])
        while waiting:
            state = waiting.popleft()
            place, speed = state
            if place == n - 1:
                return turns[state]
            for jump in (speed - 1, speed + 1):
                landing = place + jump
                if landing < 0 or landing >= n or landing in missing:
                    continue
                next = (landing, jump)
                if next not in turns:
                    turns[next] = turns[state] + 1
                    waiting.append(next)
        return -1
