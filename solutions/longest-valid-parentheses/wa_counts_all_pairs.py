# Mistake: all the pairs are counted, even those that an unmatched bracket separates.
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        depth = length = 0
        for bracket in s:
            if bracket == "(":
                depth += 1
            elif depth > 0:
                depth -= 1
                length += 2
        return length
