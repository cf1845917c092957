# Idea: for each value, look for its partner by a binary search among the later values.
# Time O(n log n), space O(1).
class Solution:
    def twoSum(self, numbers: List[int], target: int) -> List[int]:
        for left, value in enumerate(numbers):
            right = bisect_left(numbers, target - value, left + 1)
            if right < len(numbers) and value + numbers[right] == target:
                return [left + 1, right + 1]
        return []
