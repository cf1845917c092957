# Mistake: only the left bank is checked for safety.
class Solution:
    def shortestCrossing(self, monks: int, monsters: int, capacity: int) -> List[List[int]]:
        def safe(bank_monks: int, bank_monsters: int) -> bool:
            return bank_monsters >= 0 and (bank_monks == 0 or bank_monks >= bank_monsters)

        loads = [(total - b, b) for total in range(1, capacity + 1) for b in range(total + 1)]
        start, goal = (monks, monsters, True), (0, 0, False)
        came_from = {start: None}
        waiting = deque([start])
        while waiting:
            state = left_monks, left_monsters, boat_left = waiting.popleft()
            sign = -1 if boat_left else 1
            for boat_monks, boat_monsters in loads:
                m, c = left_monks + sign * boat_monks, left_monsters + sign * boat_monsters
                after = m, c, not boat_left
                if safe(m, c) and m <= monks and c <= monsters and after not in came_from:
                    came_from[after] = state
                    waiting.append(after)

        plan = []
        state = goal
        while before := came_from.get(state):
            plan.append([abs(state[0] - before[0]), abs(state[1] - before[1])])
            state = before
        return plan[::-1]
