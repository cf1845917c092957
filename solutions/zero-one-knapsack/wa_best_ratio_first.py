# Mistake: it takes items by value for their weight, which is only right if they can be cut.
class Solution:
    def packKnapsack(self, weights: List[int], values: List[int], capacity: int) -> List[int]:
        load, room = [], capacity
        for i in sorted(range(len(weights)), key=lambda i: -values[i] / weights[i]):
            if weights[i] <= room:
                load.append(i)
                room -= weights[i]
        return load
