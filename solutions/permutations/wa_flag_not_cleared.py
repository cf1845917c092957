# Mistake: the flag is not cleared after the recursive call.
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

        extend()
        return orders
