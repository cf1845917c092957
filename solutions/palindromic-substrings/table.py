# Idea: a substring is a palindrome if its ends match and its inside is one; keep each answer.
# Time O(n^2), space O(n^2).
class Solution:
    def countSubstrings(self, s: str) -> int:
        n = len(s)
        mirrored = [[False] * n for _ in range(n)]
        count = 0
        for left in reversed(range(n)):
            for right in range(left, n):
                if s[left] == s[right] and (right - left < 2 or mirrored[left + 1][right - 1]):
                    mirrored[left][right] = True
                    count += 1
        return count
