# Idea: add up every pair.
# Time O(n^2), space O(n).
class Solution:
    def countPairs(self, prices: List[int], budget: int) -> int:
        answer = 0
        for one, other in combinations(prices, 2):
            if one + other <= budget:
                answer += 1
        return answer
