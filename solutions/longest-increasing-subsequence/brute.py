# Idea: follow every increasing subsequence backwards from its last value.
# Time O(n 2^n), space O(n).
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        def ending_at(i: int) -> int:
            longest = 1
            for j in range(i):
                if nums[j] < nums[i]:
                    longest = max(longest, ending_at(j) + 1)
            return longest

        return max(ending_at(i) for i in range(len(nums)))
