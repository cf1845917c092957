# Mistake: the binary search for a partner includes the value's own position.
class Solution:
    def twoSum(self, numbers: List[int], target: int) -> List[int]:
        for left, value in enumerate(numbers):
            low, high = left, len(numbers) - 1
            while low <= high:
                middle = (low + high) // 2
                if value + numbers[middle] == target:
                    return [left + 1, middle + 1]
                if value + numbers[middle] < target:
                    low = middle + 1
                else:
                    high = middle - 1
