# Idea: for two prefixes, a final starred item takes nothing, or takes the last letter and stays.
# Time O(m n), space O(m n).
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        def fits(i: int, symbol: str) -> bool:
            return i > 0 and symbol in (".", s[i - 1])

        matches = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        matches[0][0] = True
        for i in range(len(s) + 1):
            for j in range(1, len(p) + 1):
                if p[j - 1] == "*":
                    no_copies = matches[i][j - 2]
                    one_more = fits(i, p[j - 2]) and matches[i - 1][j]
                    matches[i][j] = no_copies or one_more
                else:
                    matches[i][j] = fits(i, p[j - 1]) and matches[i - 1][j - 1]
        return matches[len(s)][len(p)]
