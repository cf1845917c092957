# Mistake: every pair is tried until the sum is too large, which may never happen.
class Solution:
    def twoSum(self, numbers: List[int], target: int) -> List[int]:
        for left in range(len(numbers)):
            for right in range(left + 1, len(numbers)):
                total = numbers[left] + numbers[right]
                if total == target:
                    return [left + 1, right + 1]
                if total > target:
                    break
