# Idea: the front of the list is decided; swap each remaining value into the next position.
# Time O(n * n!), space O(n) besides the answer.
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
                nums[first], nums[i] = nums[i], nums[first]

        arrange(0)
        return orders
