# Idea: sort, and let each loop try a value only once, so that each call is a new subset.
# Time O(n 2^n), space O(n) besides the answer.
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        found, chosen = [], []

        def extend(first: int) -> None:
            found.append(chosen.copy())
            for i in range(first, len(nums)):
                if i > first and nums[i] == nums[i - 1]:
                    continue
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return found
