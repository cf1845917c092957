# Mistake: a piece ends at an unmatched ), but not at a ( that is never closed.
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        best = depth = length = 0
        for bracket in s:
            if bracket == "(":
                depth += 1
            elif depth > 0:
                depth -= 1
                length += 2
                best = max(best, length)
            else:
                length = 0
        return best
