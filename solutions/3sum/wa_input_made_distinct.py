# Mistake: repeats are removed from the input, which loses triples that hold a value twice.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        present = set(nums)
        return [
            [low, middle, -low - middle]
            for low, middle in combinations(sorted(present), 2)
            if middle < -low - middle and -low - middle in present
        ]
