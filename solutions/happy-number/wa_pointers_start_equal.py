# Mistake: both pointers start at n, so the loop ends before its first round.
class Solution:
    def isHappy(self, n: int) -> bool:
        def step(n):
            return sum(int(digit) ** 2 for digit in str(n))

        slow = fast = n
        while slow != fast:
            slow, fast = step(slow), step(step(fast))
        return slow == 1
