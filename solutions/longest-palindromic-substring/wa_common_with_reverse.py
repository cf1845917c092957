# Mistake: a substring that also occurs in the reverse of s need not be a palindrome.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        backwards, best = s[::-1], ""
        for start in range(len(s)):
            while start + len(best) < len(s) and s[start : start + len(best) + 1] in backwards:
                best = s[start : start + len(best) + 1]
        return best
