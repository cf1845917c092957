# Mistake: the highest depth is tested only at the end, so a star opens an earlier ")".
class Solution:
    def checkValidString(self, s: str) -> bool:
        low = high = 0
        for char in s:
            low = max(low + (1 if char == "(" else -1), 0)
            high += -1 if char == ")" else 1
        return low == 0 and high >= 0
