# Mistake: the search falls back with if and not while, though the border may not fit either.
class Solution:
    def findAll(self, text: str, pattern: str) -> List[int]:
        m = len(pattern)
        border, matched = [0] * m, 0
        for i in range(1, m):
            while matched > 0 and pattern[i] != pattern[matched]:
                matched = border[matched - 1]
            if pattern[i] == pattern[matched]:
                matched += 1
            border[i] = matched
        starts, matched = [], 0
        for i in range(len(text)):
            if matched > 0 and text[i] != pattern[matched]:
                matched = border[matched - 1]
            if text[i] == pattern[matched]:
                matched += 1
            if matched == m:
                starts.append(i - m + 1)
                matched = border[m - 1]
        return starts
