# Idea: count every value, and take the commonest.
# Time O(n), space O(n).
class Solution:
    def findDuplicate(self, nums: List[int]) -> int:
        return Counter(nums).most_common(1)[0][0]
