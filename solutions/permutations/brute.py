# Idea: put every value in every position, and keep the lists that have no repeat.
# Time O(n * n^n), space O(n) besides the answer.
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        orders = []
        for order in product(nums, repeat=len(nums)):
            if len(set(order)) == len(nums):
                orders.append(list(order))
        return orders
