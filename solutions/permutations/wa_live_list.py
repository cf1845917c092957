# Mistake: the live list is recorded, where a copy is needed.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders = []

        def arrange(first: int) -> None:
            if first == len(nums):
                orders.append(nums)
                return
            for i in range(first, len(nums)):
                nums[first], nums[i] = nums[i], nums[first]
                arrange(first + 1)
                nums[first], nums[i] = nums[i], nums[first]

        arrange(0)
        return orders
