# Mistake: the first bracket is matched with the last, as if pairs never stood side by side.
class Solution:
    def isValid(self, s: str) -> bool:
        pairs = ("()", "[]", "{}")
        return len(s) % 2 == 0 and all(s[i] + s[-1 - i] in pairs for i in range(len(s) // 2))
