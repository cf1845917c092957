# Mistake: the product is computed as an unsigned 64-bit integer would hold it, so it wraps round.
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        return str(int(num1) * int(num2) % 2**64)
