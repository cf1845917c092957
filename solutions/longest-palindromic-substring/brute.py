# Idea: test every substring, the longest first.
# Time O(n^3), space O(n).
class Solution:
    def longestPalindrome(self, s: str) -> str:
        for length in range(len(s), 0, -1):
            for start in range(len(s) - length + 1):
                piece = s[start : start + length]
                if piece == piece[::-1]:
                    return piece
        return ""
