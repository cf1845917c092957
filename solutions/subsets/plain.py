# Idea: take values only in the order of their indices, so that each call is a new subset.
# Time O(n 2^n), space O(n) besides the answer.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found, chosen = [], []

        def extend(first: int) -> None:
            found.append(chosen.copy())
            for i in range(first, len(nums)):
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return found
