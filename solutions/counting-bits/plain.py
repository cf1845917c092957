# Idea: i is i >> 1 with one more binary digit, and the count for i >> 1 is already known.
# Time O(n), space O(1) besides the result.
class Solution:
    def countBits(self, n: int) -> List[int]:
        ones = [0] * (n + 1)
        for i in range(1, n + 1):
            ones[i] = ones[i >> 1] + (i & 1)
        return ones
