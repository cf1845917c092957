# Idea: most[count] is the best total from the first count houses. Fill it from left to right.
# Time O(n), space O(n).
class Solution:
    def rob(self, nums: List[int]) -> int:
        most = [0] * (len(nums) + 1)
        most[1] = nums[0]
        for count in range(2, len(nums) + 1):
            most[count] = max(most[count - 1], most[count - 2] + nums[count - 1])
        return most[-1]
