# Idea: try every pair of positions.
# Time O(n^2), space O(1).
class Solution:
    def twoSum(self, numbers: List[int], target: int) -> List[int]:
        for left in range(len(numbers)):
            for right in range(left + 1, len(numbers)):
                if numbers[left] + numbers[right] == target:
                    return [left + 1, right + 1]
        return []
