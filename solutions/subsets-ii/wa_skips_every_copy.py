# Mistake: the skip tests i > 0 and not i > first, so no value is ever taken twice.
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        found = []

        def extend(first, chosen):
            found.append(chosen)
            for i in range(first, len(nums)):
                if i > 0 and nums[i] == nums[i - 1]:
                    continue
                extend(i + 1, chosen + [nums[i]])

        extend(0, [])
        return found
