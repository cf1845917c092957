# Idea: quickselect. Split around a random pivot, and go on only in the part that holds place k.
# Time O(n) on average, space O(1).
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        picker = Random(0)
        target = k - 1
        low, high = 0, len(nums) - 1
        while True:
            pivot = nums[picker.randint(low, high)]
            first, last = self.partition(nums, low, high, pivot)
            if target < first:
                high = first - 1
            elif target > last:
                low = last + 1
            else:
                return pivot

    # Orders the range as larger, equal, smaller, and returns the ends of the equal part.
    def partition(self, nums: List[int], low: int, high: int, pivot: int) -> Tuple[int, int]:
        first, last = low, high
        i = low
        while i <= last:
            if nums[i] > pivot:
                nums[i], nums[first] = nums[first], nums[i]
                first += 1
                i += 1
            elif nums[i] < pivot:
                nums[i], nums[last] = nums[last], nums[i]
                last -= 1
            else:
                i += 1
        return first, last
