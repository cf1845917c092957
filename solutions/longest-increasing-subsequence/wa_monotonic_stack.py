# Mistake: a low value pops the larger ones before it, though the best subsequence may need them.
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        stack, best = [], 0
        for value in nums:
            while stack and stack[-1] >= value:
                stack.pop()
            stack.append(value)
            best = max(best, len(stack))
        return best
