# Idea: cancel pairs of different values. The majority outnumbers the rest, so it is what remains.
# Time O(n), space O(1).
class Solution:
    def majorityElement(self, nums: List[int]) -> int:
        candidate = nums[0]
        lead = 0
        for value in nums:
            if lead == 0:
                candidate = value
            lead += 1 if value == candidate else -1
        return candidate
