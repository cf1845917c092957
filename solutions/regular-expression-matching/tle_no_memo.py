# Mistake: no result is remembered, so the stars share out the same letters in every possible way.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        if not p:
            return not s
        fits = bool(s) and p[0] in (".", s[0])
        if p[1:2] == "*":
            return self.isMatch(s, p[2:]) or (fits and self.isMatch(s[1:], p))
        return fits and self.isMatch(s[1:], p[1:])
