# Idea: sort the stones again in every round, and take the last two.
# Time O(n^2 log n), space O(n).
class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            heaviest = stones.pop()
            second = stones.pop()
            if heaviest > second:
                stones.append(heaviest - second)
        return stones[0] if stones else 0
