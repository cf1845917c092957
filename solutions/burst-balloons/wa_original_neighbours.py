# Mistake: the balloon that splits a range is paid with the neighbours that it had at the start.
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        values = [1, *nums, 1]

        @cache
        def best(left: int, right: int) -> int:
            most = 0
            for last in range(left + 1, right):
                coins = values[last - 1] * values[last] * values[last + 1]
                most = max(most, best(left, last) + coins + best(last, right))
            return most

        return best(0, len(values) - 1)
