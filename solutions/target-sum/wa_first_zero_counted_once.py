# Mistake: the first item's two sums are set to 1, but they are the same sum if it is 0.
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        ways_to = {nums[0]: 1, -nums[0]: 1}
        for value in nums[1:]:
            following = Counter()
            for reached, count in ways_to.items():
                following[reached + value] += count
                following[reached - value] += count
            ways_to = following
        return ways_to.get(target, 0)
