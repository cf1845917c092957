# Mistake: the merged values are not copied back, so the next merge gets unsorted halves.
class Solution:
    def countInversions(self, nums: List[int]) -> int:
        def sort_and_count(low: int, high: int) -> int:
            if high - low < 2:
                return 0
            middle = (low + high) // 2
            inversions = sort_and_count(low, middle) + sort_and_count(middle, high)
            merged = []
            left, right = low, middle
            while left < middle or right < high:
                if right == high or (left < middle and nums[left] <= nums[right]):
                    merged.append(nums[left])
                    left += 1
                else:
                    inversions += middle - left
                    merged.append(nums[right])
                    right += 1
            return inversions

        return sort_and_count(0, len(nums))
