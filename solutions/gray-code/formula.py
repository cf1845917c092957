# Idea: the reflected code at index i is i XOR (i >> 1).
# Time O(2^n), space O(1) besides the answer.
class Solution:
    def grayCode(self, n: int) -> List[int]:
        return [i ^ (i >> 1) for i in range(1 << n)]
