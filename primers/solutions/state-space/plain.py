# Idea: a state is a place and a speed. Search the states breadth first, making them as needed.
# Time O(S) for S states, space O(S).
class Solution:
    def fewestTurns(self, n: int, holes: List[int]) -> int:
        missing = set(holes)
        start = (0, 0)  # What is a state? Here, a place and a speed.
        turns = {start: 0}
        waiting = deque([start])
        while waiting:
            state = waiting.popleft()
            place, speed = state
            if place == n - 1:  # Is it a goal?
                return turns[state]
            for jump in (speed - 1, speed, speed + 1):  # What are the moves?
                landing = place + jump
                if landing < 0 or landing >= n or landing in missing:  # Is it legal?
                    continue
                next = (landing, jump)
                if next not in turns:
                    turns[next] = turns[state] + 1
                    waiting.append(next)
        return -1
