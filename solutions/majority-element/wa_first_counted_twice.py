# Mistake: the first value starts with a lead of 1, and then the loop counts it again.
class Solution:
    def majorityElement(self, nums: List[int]) -> int:
        candidate, lead = nums[0], 1
        for value in nums:
            if lead == 0:
                candidate = value
            lead += 1 if value == candidate else -1
        return candidate
