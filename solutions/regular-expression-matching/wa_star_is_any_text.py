# Mistake: a star takes any letters, whatever the symbol before it is.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == 0:
                return i == 0
            if p[j - 1] != "*":
                return i > 0 and p[j - 1] in (".", s[i - 1]) and matches(i - 1, j - 1)
            return matches(i, j - 2) or (i > 0 and matches(i - 1, j))

        return matches(len(s), len(p))
