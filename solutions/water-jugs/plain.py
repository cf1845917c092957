# Idea: search the states breadth first, note where each was reached from, and walk back.
# Time O(a + b), space O(a + b): after each step, some jug is empty or full.
class Solution:
    def measureWater(self, a: int, b: int, target: int) -> List[List[int]]:
        def plan_to(state: Tuple[int, int]) -> List[List[int]]:
            plan = [list(state)]
            while state != start:
                state = came_from[state]
                plan.append(list(state))
            return plan[::-1]

        start = (0, 0)
        came_from = {start: start}
        waiting = deque([start])
        while waiting:
            state = x, y = waiting.popleft()
            if x == target or y == target:
                return plan_to(state)
            to_second, to_first = min(x, b - y), min(y, a - x)
            pours = (x - to_second, y + to_second), (x + to_first, y - to_first)
            for after in (a, y), (x, b), (0, y), (x, 0), *pours:
                if after not in came_from:
                    came_from[after] = state
                    waiting.append(after)
        return []
