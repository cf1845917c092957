# Idea: greedy. Take the items in falling order of value per unit of weight, and cut the last one.
# Time O(n log n), space O(n).
class Solution:
    def fractionalKnapsack(self, weights: List[int], values: List[int], capacity: int) -> float:
        order = sorted(range(len(weights)), key=lambda i: values[i] / weights[i], reverse=True)
        total, room = 0.0, capacity
        for item in order:
            taken = min(room, weights[item])
            total += values[item] * taken / weights[item]
            room -= taken
        return total
