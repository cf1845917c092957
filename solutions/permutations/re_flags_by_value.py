# Mistake: the flags are indexed by value, which may be negative or large.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders, order = [], []
        used = [False] * len(nums)

        def extend() -> None:
            if len(order) == len(nums):
                orders.append(order.copy())
                return
            for i in range(len(nums)):
                if used[nums[i]]:
                    continue
                used[nums[i]] = True
                order.append(nums[i])
                extend()
                order.pop()
                used[nums[i]] = False

        extend()
        return orders
