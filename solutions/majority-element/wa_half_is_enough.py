# Mistake: a count of n // 2 is accepted, which a rival can reach when n is odd.
class Solution:
    def majorityElement(self, nums: List[int]) -> int:
        for value, count in Counter(nums).items():
            if count >= len(nums) // 2:
                return value
