# Mistake: the pointers are compared before they move, so the first phase never runs.
class Solution:
    def findDuplicate(self, nums: List[int]) -> int:
        slow = fast = 0
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        entry = 0
        while entry != slow:
            entry, slow = nums[entry], nums[slow]
        return entry
