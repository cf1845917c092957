# Idea: the next house robbed is two or three further on, since a longer gap has room for one more.
# Time O(n), space O(n).
class Solution:
    def rob(self, nums: List[int]) -> int:
        @cache
        def starting_at(house: int) -> int:
            if house >= len(nums):
                return 0
            return nums[house] + max(starting_at(house + 2), starting_at(house + 3))

        return max(starting_at(0), starting_at(1))
