# Mistake: the live list is recorded, where a copy is needed.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders, order = [], []
        used = [False] * len(nums)

        def extend() -> None:
            if len(order) == len(nums):
                orders.append(order)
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
