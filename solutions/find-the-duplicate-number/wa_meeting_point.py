# Mistake: the place where the pointers meet is in the cycle, but need not be its entry.
class Solution:
    def findDuplicate(self, nums: List[int]) -> int:
        slow = fast = 0
        while True:
            slow, fast = nums[slow], nums[nums[fast]]
            if slow == fast:
                return slow
