# Mistake: a new value removes at most one smaller candidate from the back.
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        candidates = deque()
        maxima = []
        for end, value in enumerate(nums):
            if candidates and nums[candidates[-1]] <= value:
                candidates.pop()
            candidates.append(end)
            if candidates[0] == end - k:
                candidates.popleft()
            if end >= k - 1:
                maxima.append(nums[candidates[0]])
        return maxima
