# Idea: count every value in a hash map, and return the one with the largest count.
# Time O(n), space O(n).
class Solution:
    def majorityElement(self, nums: List[int]) -> int:
        count_of = Counter(nums)
        return max(count_of, key=lambda value: count_of[value])
