# Mistake: a pointer jumps to the middle, as in a binary search, and passes values unseen.
class Solution:
    def twoSum(self, numbers: List[int], target: int) -> List[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total == target:
                break
            if total < target:
                left = (left + right + 1) // 2
            else:
                right = (left + right) // 2
        return [left + 1, right + 1]
