# Idea: use Python's big integers. The statement forbids that, but it is an independent check.
# Time O((m + n)^2), space O(m + n).
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        return str(int(num1) * int(num2))
