# Idea: walk every plan that repeats no state, depth first, and keep the shortest.
# Time exponential in the number of states, space O(monks * monsters).
class Solution:
    def shortestCrossing(self, monks: int, monsters: int, capacity: int) -> List[List[int]]:
        loads = [[a, b] for a in range(capacity + 1) for b in range(capacity + 1 - a) if a + b > 0]
        best, plan = [], []
        on_path = set()

        def safe(bank_monks: int, bank_monsters: int) -> bool:
            return bank_monsters >= 0 and (bank_monks == 0 or bank_monks >= bank_monsters)

        def visit(left_monks: int, left_monsters: int, boat_left: bool) -> None:
            state = left_monks, left_monsters, boat_left
            if state in on_path or not safe(left_monks, left_monsters):
                return
            if not safe(monks - left_monks, monsters - left_monsters):
                return
            if left_monks == left_monsters == 0:
                if not best or len(plan) < len(best):
                    best[:] = plan
                return
            on_path.add(state)
            sign = -1 if boat_left else 1
            for load in loads:
                plan.append(load)
                visit(left_monks + sign * load[0], left_monsters + sign * load[1], not boat_left)
                plan.pop()
            on_path.remove(state)

        visit(monks, monsters, True)
        return best
