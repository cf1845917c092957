# Idea: some best load cuts at most one item. Try every set of whole items, and fill the room that
# is left with a part of each other item in turn.
# Time O(n 2^n), space O(n).
class Solution:
    def fractionalKnapsack(self, weights: List[int], values: List[int], capacity: int) -> float:
        items, best = set(range(len(weights))), 0.0
        for size in range(len(items) + 1):
            for whole in combinations(items, size):
                room = capacity - sum(weights[item] for item in whole)
                if room >= 0:
                    parts = [min(1, room / weights[cut]) * values[cut] for cut in items - {*whole}]
                    best = max(best, sum(values[item] for item in whole) + max(parts, default=0))
        return best
