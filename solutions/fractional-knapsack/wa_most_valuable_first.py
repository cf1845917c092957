# Mistake: the items are sorted by value alone, though a valuable item may be very heavy.
class Solution:
    def fractionalKnapsack(self, weights: List[int], values: List[int], capacity: int) -> float:
        order = sorted(range(len(weights)), key=lambda i: values[i], reverse=True)
        total, room = 0.0, capacity
        for item in order:
            taken = min(room, weights[item])
            total += values[item] * taken / weights[item]
            room -= taken
        return total
