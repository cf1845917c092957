# Mistake: the list that the search goes on changing is recorded, and not a copy of it.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found, chosen = [], []

        def extend(first):
            found.append(chosen)
            for i in range(first, len(nums)):
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return found
