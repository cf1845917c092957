# Idea: list every index that holds the target, and take the first and the last.
# Time O(n), space O(n).
class Solution:
    def searchRange(self, nums: List[int], target: int) -> List[int]:
        places = [index for index, value in enumerate(nums) if value == target]
        return [places[0], places[-1]] if places else [-1, -1]
