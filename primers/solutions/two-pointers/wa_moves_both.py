# Mistake: both pointers move after a pair that fits, though only the left item is settled.
class Solution:
    def countPairs(self, prices: List[int], budget: int) -> int:
        answer = 0
        left, right = 0, len(prices) - 1
        while left < right:
            if prices[left] + prices[right] <= budget:
                answer += right - left
                left += 1
                right -= 1
            else:
                right -= 1
        return answer
