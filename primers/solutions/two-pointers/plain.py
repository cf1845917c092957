# Idea: look at the two ends; one of them can be settled with all its partners, and dropped.
# Time O(n), space O(1).
class Solution:
    def countPairs(self, prices: List[int], budget: int) -> int:
        answer = 0
        left, right = 0, len(prices) - 1
        while left < right:
            if prices[left] + prices[right] <= budget:  # Which end can be settled?
                answer += right - left  # What does it add to the answer?
                left += 1
            else:
                right -= 1
        return answer
