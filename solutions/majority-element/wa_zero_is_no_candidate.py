# Mistake: 0 stands for "no candidate", but 0 may be the candidate.
class Solution:
    def majorityElement(self, nums: List[int]) -> int:
        candidate = lead = 0
        for value in nums:
            if not candidate:
                candidate, lead = value, 0
            lead += 1 if value == candidate else -1
            if lead == 0:
                candidate = 0
        return candidate
