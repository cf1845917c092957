# Mistake: a queue of values keeps one of several equal ones, and drops it when the oldest leaves.
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        candidates = deque()
        maxima = []
        for end, value in enumerate(nums):
            if end >= k and candidates[0] == nums[end - k]:
                candidates.popleft()
            while candidates and candidates[-1] <= value:
                candidates.pop()
            candidates.append(value)
            if end >= k - 1:
                maxima.append(candidates[0])
        return maxima
