# Mistake: any meeting of the pointers is taken for a failure, even one at 1.
class Solution:
    def isHappy(self, n: int) -> bool:
        def step(n):
            return sum(int(digit) ** 2 for digit in str(n))

        slow = fast = n
        while fast != 1:
            slow, fast = step(slow), step(step(fast))
            if slow == fast:
                return False
        return True
