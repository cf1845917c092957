# Mistake: nums is not sorted, so equal values that are apart are not skipped.
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        found = []

        def extend(first, chosen):
            found.append(chosen)
            for i in range(first, len(nums)):
                if i > first and nums[i] == nums[i - 1]:
                    continue
                extend(i + 1, chosen + [nums[i]])

        extend(0, [])
        return found
