# Idea: these patterns mean the same in Python's library, which tries every way to match.
# Time exponential in the number of stars, space O(m + n).
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        return re.fullmatch(p, s) is not None
