# Idea: every palindrome grows from a centre, which is a character or the gap after one.
# Time O(n^2), space O(1) besides the result.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best_start, best_length = 0, 0
        for centre in range(len(s)):
            for right in (centre, centre + 1):
                left = centre
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    left -= 1
                    right += 1
                length = right - left - 1
                if length > best_length:
                    best_start, best_length = left + 1, length
        return s[best_start : best_start + best_length]
