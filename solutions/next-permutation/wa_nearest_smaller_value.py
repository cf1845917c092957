# Mistake: the last value with a smaller one before it is moved, though a later pivot may exist.
class Solution:
    def nextPermutation(self, nums: List[int]) -> None:
        for larger in range(len(nums) - 1, 0, -1):
            for pivot in range(larger - 1, -1, -1):
                if nums[pivot] < nums[larger]:
                    nums[pivot], nums[larger] = nums[larger], nums[pivot]
                    nums[pivot + 1 :] = sorted(nums[pivot + 1 :])
                    return
        nums.reverse()
