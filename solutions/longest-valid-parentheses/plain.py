# Idea: unmatched brackets cut the string into balanced pieces, so keep their indices on a stack.
# Time O(n), space O(n).
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        # The -1 is a cut just before the string, and is never popped.
        unmatched = [-1]
        best = 0
        for end, bracket in enumerate(s):
            top = unmatched[-1]
            if bracket == ")" and top >= 0 and s[top] == "(":
                unmatched.pop()
                best = max(best, end - unmatched[-1])
            else:
                unmatched.append(end)
        return best
