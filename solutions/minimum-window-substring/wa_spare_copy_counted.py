# Mistake: every letter that occurs in t lowers the missing total, even a copy that is spare.
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        letters = set(t)
        missing = len(t)
        best_start, best_length = 0, 0
        start = 0
        for end, entering in enumerate(s):
            if entering in letters:
                missing -= 1
            while missing == 0:
                if best_length == 0 or end - start + 1 < best_length:
                    best_start, best_length = start, end - start + 1
                leaving = s[start]
                if leaving in letters:
                    missing += 1
                start += 1
        return s[best_start : best_start + best_length]
