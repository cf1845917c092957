# Idea: swap each value v from 1 to n to its home, index v - 1, and find the first home without it.
# Time O(n), since each swap fills a home for good. Space O(1).
class Solution:
    def firstMissingPositive(self, nums: List[int]) -> int:
        n = len(nums)
        for i in range(n):
            while 1 <= nums[i] <= n:
                home = nums[i] - 1
                if nums[home] == nums[i]:
                    break
                nums[i], nums[home] = nums[home], nums[i]
        for i in range(n):
            if nums[i] != i + 1:
                return i + 1
        return n + 1
