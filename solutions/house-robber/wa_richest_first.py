# Mistake: it takes the richest house that is still allowed, which can block two better ones.
class Solution:
    def rob(self, nums: List[int]) -> int:
        taken = set()
        for house in sorted(range(len(nums)), key=lambda i: -nums[i]):
            if house - 1 not in taken and house + 1 not in taken:
                taken.add(house)
        return sum(nums[house] for house in taken)
