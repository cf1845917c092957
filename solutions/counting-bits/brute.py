# Idea: count each number's bits on its own.
# Time O(n log n), space O(1) besides the result.
class Solution:
    def countBits(self, n: int) -> List[int]:
        ones = [0] * (n + 1)
        for i in range(n + 1):
            rest = i
            while rest > 0:
                ones[i] += rest % 2
                rest //= 2
        return ones
