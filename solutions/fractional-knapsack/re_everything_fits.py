# Mistake: the loop runs until the knapsack is full, though the items may run out first.
class Solution:
    def fractionalKnapsack(self, weights: List[int], values: List[int], capacity: int) -> float:
        order = sorted(range(len(weights)), key=lambda i: values[i] / weights[i], reverse=True)
        total, room, at = 0.0, capacity, 0
        while room > 0:
            item = order[at]
            taken = min(room, weights[item])
            total += values[item] * taken / weights[item]
            room -= taken
            at += 1
        return total
