# Idea: move the end on until the window covers t, then move the start on until it no longer does.
# Time O(m + n), space O(1) for a fixed alphabet.
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)  # Negative for a letter that the window has to spare.
        missing = len(t)
        best_start, best_length = 0, 0
        start = 0
        for end, entering in enumerate(s):
            needed[entering] -= 1
            if needed[entering] >= 0:
                missing -= 1
            while missing == 0:
                if best_length == 0 or end - start + 1 < best_length:
                    best_start, best_length = start, end - start + 1
                leaving = s[start]
                needed[leaving] += 1
                if needed[leaving] > 0:
                    missing += 1
                start += 1
        return s[best_start : best_start + best_length]
