# Mistake: a starred item leaves the pattern as soon as it has taken one letter.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == 0:
                return i == 0
            if p[j - 1] != "*":
                return i > 0 and p[j - 1] in (".", s[i - 1]) and matches(i - 1, j - 1)
            one_copy = i > 0 and p[j - 2] in (".", s[i - 1]) and matches(i - 1, j - 2)
            return matches(i, j - 2) or one_copy

        return matches(len(s), len(p))
