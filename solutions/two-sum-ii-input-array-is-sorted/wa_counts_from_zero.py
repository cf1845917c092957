# Mistake: the positions are returned as indices, counted from 0.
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
        return [left, right]
