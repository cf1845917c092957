# Idea: the possible numbers of open brackets form a range, so keep only its two ends.
# Time O(n), space O(1).
class Solution:
    def checkValidString(self, s: str) -> bool:
        low = high = 0
        for char in s:
            low += 1 if char == "(" else -1
            high += -1 if char == ")" else 1
            if high < 0:
                return False
            # Choices that close more brackets than are open are dropped.
            low = max(low, 0)
        return low == 0
