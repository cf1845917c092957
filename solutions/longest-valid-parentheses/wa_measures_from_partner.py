# Mistake: a piece is measured from the partner of its last bracket, so neighbours never join.
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        opened = []
        best = 0
        for end, bracket in enumerate(s):
            if bracket == "(":
                opened.append(end)
            elif opened:
                best = max(best, end - opened.pop() + 1)
        return best
