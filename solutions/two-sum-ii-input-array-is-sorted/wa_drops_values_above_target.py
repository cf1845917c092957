# Mistake: a value above the target is dropped, though a negative partner could make up for it.
class Solution:
    def twoSum(self, numbers: List[int], target: int) -> List[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total == target:
                break
            if total < target and numbers[right] <= target:
                left += 1
            else:
                right -= 1
        return [left + 1, right + 1]
