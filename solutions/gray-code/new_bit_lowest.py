# Idea: reflect the codes so far, but add the new bit at the low end, which gives another order.
# Time O(2^n), space O(2^n).
class Solution:
    def grayCode(self, n: int) -> List[int]:
        if n == 0:
            return [0]
        shorter = self.grayCode(n - 1)
        return [2 * code for code in shorter] + [2 * code + 1 for code in reversed(shorter)]
