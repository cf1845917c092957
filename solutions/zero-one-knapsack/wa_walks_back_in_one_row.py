# Mistake: it walks back through the last row alone, whose cells may count an item already taken.
class Solution:
    def packKnapsack(self, weights: List[int], values: List[int], capacity: int) -> List[int]:
        best = [0] * (capacity + 1)
        for weight, value in zip(weights, values):
            for room in range(capacity, weight - 1, -1):
                best[room] = max(best[room], best[room - weight] + value)
        load, room = [], capacity
        for i in reversed(range(len(weights))):
            if weights[i] <= room and best[room] == best[room - weights[i]] + values[i]:
                load.append(i)
                room -= weights[i]
        return load
