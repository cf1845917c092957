# Idea: for each different value, choose how many of its copies to take.
# Time O(n 2^n), space O(n 2^n).
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        found = [[]]
        for value, count in Counter(nums).items():
            found = [subset + [value] * copies for subset in found for copies in range(count + 1)]
        return found
