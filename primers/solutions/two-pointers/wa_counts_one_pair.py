# Mistake: the left item is dropped after one of its pairs is counted, and its other pairs are lost.
class Solution:
    def countPairs(self, prices: List[int], budget: int) -> int:
        answer = 0
        left, right = 0, len(prices) - 1
        while left < right:
            if prices[left] + prices[right] <= budget:
                answer += 1
                left += 1
            else:
                right -= 1
        return answer
