# Idea: a whole program that searches depth first, counting those on the boat's bank.
# Time O(capacity^2 * length) for each path walked, space O(length^2) besides the answer.
import sys

monks, monsters, capacity = map(int, sys.stdin.read().split())
plans = []


def visit(m: int, c: int, path: list, plan: list) -> None:
    far_m, far_c, side = monks - m, monsters - c, len(plan) % 2
    if 0 < m < c or 0 < far_m < far_c or (m, c, side) in path:
        return
    if side == 1 and far_m + far_c == 0:
        plans.append(plan)
        return
    for a in range(m + 1):
        for b in range(c + 1):
            if 1 <= a + b <= capacity:
                visit(far_m + a, far_c + b, [*path, (m, c, side)], [*plan, (a, b)])


visit(monks, monsters, [], [])
print(len(plans))
for plan in plans:
    print(len(plan), *(f"2 {a} {b}" for a, b in plan))
