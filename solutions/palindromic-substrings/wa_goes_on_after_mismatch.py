# Mistake: it goes on outwards after a mismatch, and counts any later pair of equal ends.
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(len(s)):
            for right in (centre, centre + 1):
                left = centre
                while left >= 0 and right < len(s):
                    if s[left] == s[right]:
                        count += 1
                    left -= 1
                    right += 1
        return count
