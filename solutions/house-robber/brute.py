# Idea: try the last house both ways, skipped and robbed, and solve the shorter row that is left.
# Time O(1.62^n), space O(n).
class Solution:
    def rob(self, nums: List[int]) -> int:
        def most(count: int) -> int:
            if count <= 0:
                return 0
            return max(most(count - 1), most(count - 2) + nums[count - 1])

        return most(len(nums))
