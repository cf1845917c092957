# Mistake: a pour always empties its jug, and what does not fit is lost.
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
            pours = (0, min(x + y, b)), (min(x + y, a), 0)
            for after in (a, y), (x, b), (0, y), (x, 0), *pours:
                if after not in came_from:
                    came_from[after] = state
                    waiting.append(after)
        return []
