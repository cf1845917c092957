# Mistake: a square is entered only once, though another speed there allows other jumps.
class Solution:
    def fewestTurns(self, n: int, holes: List[int]) -> int:
        missing = set(holes)
        start = (0, 0)
        turns = {start: 0}
        seen = {0}
        waiting = deque([start])
        while waiting:
            state = waiting.popleft()
            place, speed = state
            if place == n - 1:
                return turns[state]
            for jump in (speed - 1, speed, speed + 1):
                landing = place + jump
                if landing < 0 or landing >= n or landing in missing:
                    continue
                next = (landing, jump)
                if landing not in seen:
                    seen.add(landing)
                    turns[next] = turns[state] + 1
                    waiting.append(next)
        return -1
