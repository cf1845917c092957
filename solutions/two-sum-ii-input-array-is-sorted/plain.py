# Idea: add the two ends. A sum too small rules out the left end, and one too large the right end.
# Time O(n), space O(1).
class Solution:
    def twoSum(self, numbers: List[int], target: int) -> List[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total == target:
                break
            if total < target:
                left += 1
            else:
                right -= 1
        return [left + 1, right + 1]
