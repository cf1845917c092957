# Idea: best[i][room] is the most that the first i items are worth within that room. Each item is
# left or taken. Walking back, an item was taken if its cell differs from the one above.
# Time O(n capacity), space O(n capacity).
class Solution:
    def packKnapsack(self, weights: List[int], values: List[int], capacity: int) -> List[int]:
        n = len(weights)
        best = [[0] * (capacity + 1) for _ in range(n + 1)]
        for i in range(n):
            for room in range(capacity + 1):
                best[i + 1][room] = best[i][room]
                if weights[i] <= room:
                    taken = best[i][room - weights[i]] + values[i]
                    best[i + 1][room] = max(best[i][room], taken)
        load, room = [], capacity
        for i in reversed(range(n)):
            if best[i + 1][room] != best[i][room]:
                load.append(i)
                room -= weights[i]
        return load
