# Idea: strip the first letter from the front of the string, and see how much shorter it gets.
# Time O(n^2), space O(n).
class Solution:
    def describeRuns(self, s: str) -> str:
        result = ""
        while s:
            rest = s.lstrip(s[0])
            result += f"{s[0]}{len(s) - len(rest)}"
            s = rest
        return result
