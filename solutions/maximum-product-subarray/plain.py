# Idea: some best subarray touches an end of the array or a zero, so multiply up from both sides.
# Time O(n), space O(n).
class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        def best_run(values: List[int]) -> int:
            return max(accumulate(values, lambda product, value: (product or 1) * value))

        return max(best_run(nums), best_run(nums[::-1]))
