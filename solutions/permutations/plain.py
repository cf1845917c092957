# Idea: fill the positions from the left, and flag the values that are in use.
# Time O(n * n!), space O(n) besides the answer.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders, order = [], []
        used = [False] * len(nums)

        def extend() -> None:
            if len(order) == len(nums):
                orders.append(order.copy())
                return
            for i in range(len(nums)):
                if used[i]:
                    continue
                used[i] = True
                order.append(nums[i])
                extend()
                order.pop()
                used[i] = False

        extend()
        return orders
