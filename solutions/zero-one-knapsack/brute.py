# Idea: try every set of items that fits, and keep the most valuable.
# Time O(n 2^n), space O(n).
class Solution:
    def packKnapsack(self, weights: List[int], values: List[int], capacity: int) -> List[int]:
        load, best_load, best_value = [], [], 0

        def extend(start: int, room: int, value: int) -> None:
            nonlocal best_load, best_value
            if value > best_value:
                best_value, best_load = value, load.copy()
            for i in range(start, len(weights)):
                if weights[i] <= room:
                    load.append(i)
                    extend(i + 1, room - weights[i], value + values[i])
                    load.pop()

        extend(0, capacity, 0)
        return best_load
