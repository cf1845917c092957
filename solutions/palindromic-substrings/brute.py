# Idea: compare every substring with its reverse.
# Time O(n^3), space O(n).
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for start in range(len(s)):
            for length in range(1, len(s) - start + 1):
                piece = s[start : start + length]
                if piece == piece[::-1]:
                    count += 1
        return count
