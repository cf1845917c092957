# Mistake: the best length starts at len(s), so a window that is all of s is never recorded.
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed, missing = Counter(t), len(t)
        best_start, best_length, start = -1, len(s), 0
        for end, letter in enumerate(s):
            missing -= needed[letter] > 0
            needed[letter] -= 1
            while missing == 0:
                if end - start + 1 < best_length:
                    best_start, best_length = start, end - start + 1
                needed[s[start]] += 1
                missing += needed[s[start]] > 0
                start += 1
        return "" if best_start < 0 else s[best_start : best_start + best_length]
