# Mistake: a sum that is too large drops the cheap end, which makes the next sum no smaller.
class Solution:
    def countPairs(self, prices: List[int], budget: int) -> int:
        answer = 0
        left, right = 0, len(prices) - 1
        while left < right:
            if prices[left] + prices[right] <= budget:
                answer += right - left
                left += 1
            else:
                left += 1
        return answer
