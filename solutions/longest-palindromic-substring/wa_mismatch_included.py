# Mistake: the two places at which the loop stopped are taken as part of the palindrome.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best_start, best_length = 0, 0
        for centre in range(len(s)):
            for right in (centre, centre + 1):
                left = centre
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    left -= 1
                    right += 1
                length = right - left + 1
                if length > best_length:
                    best_start, best_length = left, length
        return s[best_start : best_start + best_length]
