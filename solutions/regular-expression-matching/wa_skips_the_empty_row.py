# Mistake: only the empty pattern is thought to match the empty string.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matches = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        matches[0][0] = True
        for i in range(1, len(s) + 1):
            for j in range(1, len(p) + 1):
                if p[j - 1] == "*":
                    one_more = p[j - 2] in (".", s[i - 1]) and matches[i - 1][j]
                    matches[i][j] = matches[i][j - 2] or matches[i][j - 1] or one_more
                else:
                    matches[i][j] = p[j - 1] in (".", s[i - 1]) and matches[i - 1][j - 1]
        return matches[-1][-1]
