# Mistake: a bank with monsters and no monk counts as unsafe.
class Solution:
    def riverCrossings(self, monks: int, monsters: int, capacity: int) -> List[List[List[int]]]:
        loads = [[a, total - a] for total in range(1, capacity + 1) for a in range(total + 1)]
        plans, plan = [], []
        on_path = set()

        def safe(bank_monks: int, bank_monsters: int) -> bool:
            return bank_monks >= bank_monsters >= 0

        def visit(left_monks: int, left_monsters: int, boat_left: bool) -> None:
            if not safe(left_monks, left_monsters):
                return
            if not safe(monks - left_monks, monsters - left_monsters):
                return
            if left_monks == left_monsters == 0:
                plans.append(plan.copy())
                return
            state = left_monks, left_monsters, boat_left
            if state in on_path:
                return
            on_path.add(state)
            sign = -1 if boat_left else 1
            for load in loads:
                plan.append(load)
                visit(left_monks + sign * load[0], left_monsters + sign * load[1], not boat_left)
                plan.pop()
            on_path.remove(state)

        visit(monks, monsters, True)
        return plans
