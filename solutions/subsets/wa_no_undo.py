# Mistake: a value is not removed after its call, so it stays in every later subset.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found, chosen = [], []

        def extend(first):
            found.append(chosen.copy())
            for i in range(first, len(nums)):
                chosen.append(nums[i])
                extend(i + 1)

        extend(0)
        return found
