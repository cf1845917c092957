# Idea: count each colour, and then write that many of each over the array.
# Time O(n), space O(1).
class Solution:
    def sortColors(self, nums: List[int]) -> None:
        counts = [0, 0, 0]
        for colour in nums:
            counts[colour] += 1
        write = 0
        for colour in range(3):
            for _ in range(counts[colour]):
                nums[write] = colour
                write += 1
