# Idea: keep one row of values, and update it from right to left so that no item counts twice. Each
# cell keeps its load as the bits of an integer. Of equally good loads, this prefers later items.
# Time O(n capacity), space O(capacity) integers of n bits.
class Solution:
    def packKnapsack(self, weights: List[int], values: List[int], capacity: int) -> List[int]:
        best, loads = [0] * (capacity + 1), [0] * (capacity + 1)
        for i, (weight, value) in enumerate(zip(weights, values, strict=True)):
            for room in range(capacity, weight - 1, -1):
                if best[room - weight] + value >= best[room]:
                    best[room] = best[room - weight] + value
                    loads[room] = loads[room - weight] | 1 << i
        return [i for i in range(len(weights)) if loads[capacity] >> i & 1]
