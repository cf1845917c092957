# Mistake: the next call starts after first, and not after the index that was taken.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found = []

        def extend(first, chosen):
            found.append(chosen)
            for i in range(first, len(nums)):
                extend(first + 1, chosen + [nums[i]])

        extend(0, [])
        return found
