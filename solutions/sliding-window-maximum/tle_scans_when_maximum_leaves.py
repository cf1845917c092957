# Mistake: the window is scanned again whenever its maximum leaves, which may be at every step.
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        maxima = [max(nums[:k])]
        for end in range(k, len(nums)):
            if nums[end] >= maxima[-1]:
                maxima.append(nums[end])
            elif nums[end - k] == maxima[-1]:
                maxima.append(max(nums[end - k + 1 : end + 1]))
            else:
                maxima.append(maxima[-1])
        return maxima
