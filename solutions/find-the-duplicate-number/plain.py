# Idea: the walk from index 0 along i -> nums[i] enters its cycle at the repeated value.
# Time O(n), space O(1).
class Solution:
    def findDuplicate(self, nums: List[int]) -> int:
        slow = fast = 0
        while True:
            slow, fast = nums[slow], nums[nums[fast]]
            if slow == fast:
                break
        entry = 0
        while entry != slow:
            entry, slow = nums[entry], nums[slow]
        return entry
