# Mistake: the value per unit is a dictionary's key, so items that tie replace each other.
class Solution:
    def fractionalKnapsack(self, weights: List[int], values: List[int], capacity: int) -> float:
        item_of = {values[i] / weights[i]: i for i in range(len(weights))}
        order = [item_of[ratio] for ratio in sorted(item_of, reverse=True)]
        total, room = 0.0, capacity
        for item in order:
            taken = min(room, weights[item])
            total += values[item] * taken / weights[item]
            room -= taken
        return total
