# Idea: a substring is a palindrome if its ends match and its inside is one.
# Time O(n^2), space O(n^2).
class Solution:
    def longestPalindrome(self, s: str) -> str:
        n = len(s)
        mirrored = [[False] * n for _ in range(n)]
        best = ""
        for length in range(1, n + 1):
            for first in range(n - length + 1):
                last = first + length - 1
                if s[first] == s[last] and (length <= 2 or mirrored[first + 1][last - 1]):
                    mirrored[first][last] = True
                    best = s[first : last + 1]
        return best
