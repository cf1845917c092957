# Idea: the KMP algorithm. border[i] is the length of the longest proper prefix of pattern[0..i]
# that is also its suffix. When a match cannot go on, keep only that part of it, and read on.
# Time O(n + m) for a text of n letters and a pattern of m, space O(m) besides the answer.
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
            while matched > 0 and text[i] != pattern[matched]:
                matched = border[matched - 1]
            if text[i] == pattern[matched]:
                matched += 1
            if matched == m:
                starts.append(i - m + 1)
                matched = border[m - 1]
        return starts
