# Mistake: it always pours from the larger jug into the smaller, but the other way may be shorter.
class Solution:
    def measureWater(self, a: int, b: int, target: int) -> List[List[int]]:
        def pouring(source: int, sink: int) -> List[List[int]]:
            plan = [[0, 0]]
            while target not in plan[-1]:
                x, y = plan[-1]
                if x == 0:
                    plan.append([source, y])
                elif y == sink:
                    plan.append([x, 0])
                else:
                    poured = min(x, sink - y)
                    plan.append([x - poured, y + poured])
            return plan

        if target > max(a, b) or target % gcd(a, b) != 0:
            return []
        return pouring(a, b) if a >= b else [state[::-1] for state in pouring(b, a)]
