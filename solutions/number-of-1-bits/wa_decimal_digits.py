# Mistake: it counts the digit 1 in the decimal form of n.
class Solution:
    def hammingWeight(self, n: int) -> int:
        return str(n).count("1")
