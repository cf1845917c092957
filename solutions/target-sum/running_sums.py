# Idea: after each item, keep only the number of ways to reach each sum.
# Time O(n total), space O(total).
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        ways_to = Counter({0: 1})
        for value in nums:
            following = Counter()
            for reached, count in ways_to.items():
                following[reached + value] += count
                following[reached - value] += count
            ways_to = following
        return ways_to[target]
