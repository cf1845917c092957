# Mistake: equal values each start a branch, so their subsets are listed more than once.
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        found = []

        def extend(first, chosen):
            found.append(chosen)
            for i in range(first, len(nums)):
                extend(i + 1, chosen + [nums[i]])

        extend(0, [])
        return found
