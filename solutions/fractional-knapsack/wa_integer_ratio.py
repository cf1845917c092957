# Mistake: the value per unit is found by integer division, so 4/3 and 3/2 look equal.
class Solution:
    def fractionalKnapsack(self, weights: List[int], values: List[int], capacity: int) -> float:
        order = sorted(range(len(weights)), key=lambda i: values[i] // weights[i], reverse=True)
        total, room = 0.0, capacity
        for item in order:
            taken = min(room, weights[item])
            total += values[item] * taken / weights[item]
            room -= taken
        return total
