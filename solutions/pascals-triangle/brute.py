# Idea: each number is a binomial coefficient, which Python's integers can take from factorials.
# Time O(n^3) multiplications for n rows, space O(n^2).
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        return [
            [factorial(r) // (factorial(c) * factorial(r - c)) for c in range(r + 1)]
            for r in range(numRows)
        ]
