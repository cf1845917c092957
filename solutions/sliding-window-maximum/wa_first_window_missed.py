# Mistake: the answer starts one step after the first window is full.
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        candidates = deque()
        maxima = []
        for end, value in enumerate(nums):
            while candidates and nums[candidates[-1]] <= value:
                candidates.pop()
            candidates.append(end)
            if candidates[0] == end - k:
                candidates.popleft()
            if end >= k:
                maxima.append(nums[candidates[0]])
        return maxima
