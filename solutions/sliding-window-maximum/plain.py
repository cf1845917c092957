# Idea: keep the indices of the values that no later one has matched. The oldest is the maximum.
# Time O(n), space O(k) apart from the answer.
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
            if end >= k - 1:
                maxima.append(nums[candidates[0]])
        return maxima
