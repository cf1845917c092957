# Idea: cancel each pair as soon as its two halves are neighbours; nothing may remain.
# Time O(n), space O(n).
class Solution:
    def isValid(self, s: str) -> bool:
        remaining = []
        for bracket in s:
            if remaining and remaining[-1] + bracket in ("()", "[]", "{}"):
                remaining.pop()
            else:
                remaining.append(bracket)
        return not remaining
