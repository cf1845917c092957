# Mistake: -1 stands for "no value tried yet", so a real -1 is skipped.
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        found = []

        def extend(first, chosen):
            found.append(chosen)
            previous = -1
            for i in range(first, len(nums)):
                if nums[i] != previous:
                    extend(i + 1, chosen + [nums[i]])
                previous = nums[i]

        extend(0, [])
        return found
