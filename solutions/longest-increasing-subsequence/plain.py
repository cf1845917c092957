# Idea: keep the lowest last value for each length. They are sorted, and a value improves just one.
# Time O(n log n), space O(n).
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        tails = []
        for value in nums:
            place = bisect_left(tails, value)
            if place == len(tails):
                tails.append(value)
            else:
                tails[place] = value
        return len(tails)
