# Idea: test every minute.
# Time O(n), space O(1).
class Solution:
    def ringingMinutes(self, n: int, a: int, b: int) -> int:
        ringing = 0
        for minute in range(1, n + 1):
            if minute % a == 0 or minute % b == 0:
                ringing += 1
        return ringing
