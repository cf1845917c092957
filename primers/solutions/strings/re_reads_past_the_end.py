# Mistake: the character is read before its index is tested.
class Solution:
    def describeRuns(self, s: str) -> str:
        result = []
        start = 0
        while start < len(s):
            end = start + 1
            while s[end] == s[start] and end < len(s):
                end += 1
            result.append(s[start] + str(end - start))
            start = end
        return "".join(result)
