# Idea: find each piece with two indices, and append its description to one buffer.
# Time O(n), space O(n).
class Solution:
    def describeRuns(self, s: str) -> str:
        result = []
        start = 0
        while start < len(s):
            end = start + 1
            while end < len(s) and s[end] == s[start]:  # How far does the piece go?
                end += 1
            result.append(s[start] + str(end - start))  # What does the piece become?
            start = end
        return "".join(result)
