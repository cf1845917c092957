# Idea: remember each number, and see whether the first one that comes back is 1.
# Time O(log n), and space for each number on the way.
class Solution:
    def isHappy(self, n: int) -> bool:
        seen = set()
        while n not in seen:
            seen.add(n)
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
