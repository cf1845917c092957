# Mistake: the swap is not undone after the recursive call.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders = []

        def arrange(first: int) -> None:
            if first == len(nums):
                orders.append(nums.copy())
                return
            for i in range(first, len(nums)):
                nums[first], nums[i] = nums[i], nums[first]
                arrange(first + 1)

        arrange(0)
        return orders
