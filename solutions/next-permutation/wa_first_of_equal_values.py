# Mistake: the first copy of the next larger value is taken, which leaves the tail out of order.
class Solution:
    def nextPermutation(self, nums: List[int]) -> None:
        pivot = len(nums) - 2
        while pivot >= 0 and nums[pivot] >= nums[pivot + 1]:
            pivot -= 1
        if pivot >= 0:
            value = min(each for each in nums[pivot + 1 :] if each > nums[pivot])
            larger = nums.index(value, pivot + 1)
            nums[pivot], nums[larger] = nums[larger], nums[pivot]
        left, right = pivot + 1, len(nums) - 1
        while left < right:
            nums[left], nums[right] = nums[right], nums[left]
            left += 1
            right -= 1
