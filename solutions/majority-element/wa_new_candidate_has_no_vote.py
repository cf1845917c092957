# Mistake: a new candidate's lead stays 0, so the next value replaces it at once.
class Solution:
    def majorityElement(self, nums: List[int]) -> int:
        candidate, lead = nums[0], 1
        for value in nums[1:]:
            if lead == 0:
                candidate = value
            elif value == candidate:
                lead += 1
            else:
                lead -= 1
        return candidate
