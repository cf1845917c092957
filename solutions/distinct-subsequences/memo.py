# Idea: leave out the last letter of a prefix of s, or use it, and remember each result.
# Time O(m n), space O(m n).
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def ways(i: int, j: int) -> int:
            if j == 0:
                return 1
            if i < j:
                return 0
            using_it = ways(i - 1, j - 1) if s[i - 1] == t[j - 1] else 0
            return ways(i - 1, j) + using_it

        return ways(len(s), len(t))
