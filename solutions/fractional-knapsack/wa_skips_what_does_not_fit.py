# Mistake: an item that does not fit is skipped, as in the 0-1 knapsack, and not cut.
class Solution:
    def fractionalKnapsack(self, weights: List[int], values: List[int], capacity: int) -> float:
        order = sorted(range(len(weights)), key=lambda i: values[i] / weights[i], reverse=True)
        total, room = 0.0, capacity
        for item in order:
            if weights[item] <= room:
                total += values[item]
                room -= weights[item]
        return total
