# Mistake: after a mismatch the table starts from 0, and does not try the shorter borders.
class Solution:
    def findAll(self, text: str, pattern: str) -> List[int]:
        m = len(pattern)
        border, matched = [0] * m, 0
        for i in range(1, m):
            if pattern[i] != pattern[matched]:
                matched = 0
            if pattern[i] == pattern[matched]:
                matched += 1
            border[i] = matched
        starts, matched = [], 0
        for i in range(len(text)):
            while matched > 0 and text[i] != pattern[matched]:
                matched = border[matched - 1]
            if text[i] == pattern[matched]:
                matched += 1
            if matched == m:
                starts.append(i - m + 1)
                matched = border[m - 1]
        return starts
