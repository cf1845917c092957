# Mistake: results are stored by the amount alone, though they depend on the index too.
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        known = {}

        def makes(index: int, amount: int) -> bool:
            if amount <= 0 or index == len(nums):
                return amount == 0
            if amount not in known:
                known[amount] = makes(index + 1, amount - nums[index]) or makes(index + 1, amount)
            return known[amount]

        half, remainder = divmod(sum(nums), 2)
        return remainder == 0 and makes(0, half)
