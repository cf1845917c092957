# Idea: follow the rules letter by letter, and keep every pair of strings that can be left over.
# Time O((m + n)^3), space O((m + n)^2).
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        left_over = {(s1, s2)}
        for letter in s3:
            from_s1 = {(a[1:], b) for a, b in left_over if a.startswith(letter)}
            from_s2 = {(a, b[1:]) for a, b in left_over if b.startswith(letter)}
            left_over = from_s1 | from_s2
        return ("", "") in left_over
