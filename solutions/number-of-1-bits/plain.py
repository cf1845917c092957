# Idea: test each bit in turn.
# Time O(log n), space O(1).
class Solution:
    def hammingWeight(self, n: int) -> int:
        return sum(n >> bit & 1 for bit in range(n.bit_length()))
