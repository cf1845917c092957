# Idea: search the states breadth first, note where each was reached from, and walk back.
# Time O(monks * monsters * capacity^2), space O(monks * monsters).
class Solution:
    def shortestCrossing(self, monks: int, monsters: int, capacity: int) -> List[List[int]]:
        # A negative count means that the boat took more than the bank had.
        def safe(bank_monks: int, bank_monsters: int) -> bool:
            return bank_monsters >= 0 and (bank_monks == 0 or bank_monks >= bank_monsters)

        start, goal = (monks, monsters, True), (0, 0, False)
        came_from = {start: start}
        waiting = deque([start])
        while waiting:
            state = waiting.popleft()
            left_monks, left_monsters, boat_left = state
            sign = -1 if boat_left else 1
            for aboard in range(1, capacity + 1):
                for boat_monks in range(aboard + 1):
                    next_monks = left_monks + sign * boat_monks
                    next_monsters = left_monsters + sign * (aboard - boat_monks)
                    next = next_monks, next_monsters, not boat_left
                    if (
                        safe(next_monks, next_monsters)
                        and safe(monks - next_monks, monsters - next_monsters)
                        and next not in came_from
                    ):
                        came_from[next] = state
                        waiting.append(next)
        if goal not in came_from:
            return []

        plan = []
        state = goal
        while state != start:
            before = came_from[state]
            plan.append([abs(state[0] - before[0]), abs(state[1] - before[1])])
            state = before
        return plan[::-1]
