# Mistake: the counters go only from the left, and miss the pieces after an unmatched (.
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        best = opened = closed = 0
        for bracket in s:
            if bracket == "(":
                opened += 1
            else:
                closed += 1
            if closed == opened:
                best = max(best, opened + closed)
            elif closed > opened:
                opened = closed = 0
        return best
