# Idea: count both kinds, and start again when the closing ones lead. Do it from both ends.
# Time O(n), space O(1).
class Solution:
    def longestValidParentheses(self, s: str) -> int:
        def scan(brackets: Iterable[str], opening: str) -> int:
            best = opened = closed = 0
            for bracket in brackets:
                if bracket == opening:
                    opened += 1
                else:
                    closed += 1
                if closed == opened:
                    best = max(best, opened + closed)
                elif closed > opened:
                    opened = closed = 0
            return best

        return max(scan(s, "("), scan(reversed(s), ")"))
