# Idea: the steps always end in a cycle, and a slow and a fast pointer meet on it. See if it is 1.
# Time O(log n), space O(1).
class Solution:
    def isHappy(self, n: int) -> bool:
        slow, fast = n, self.step(n)
        while slow != fast:
            slow = self.step(slow)
            fast = self.step(self.step(fast))
        return slow == 1

    def step(self, n: int) -> int:
        total = 0
        while n > 0:
            digit = n % 10
            total += digit * digit
            n //= 10
        return total
