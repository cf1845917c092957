# Mistake: the left pointer skips to the last of equal values, though the pair may be two of them.
class Solution:
    def twoSum(self, numbers: List[int], target: int) -> List[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            while left < right and numbers[left] == numbers[left + 1]:
                left += 1
            total = numbers[left] + numbers[right]
            if total == target:
                break
            if total < target:
                left += 1
            else:
                right -= 1
        return [left + 1, right + 1]
