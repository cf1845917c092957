# Idea: grow outwards from every character and every gap; each matching pair is one palindrome.
# Time O(n^2), space O(1).
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(len(s)):
            for right in (centre, centre + 1):
                left = centre
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    count += 1
                    left -= 1
                    right += 1
        return count
