# Mistake: a run is written only when another letter follows it, so the last one never is.
class Solution:
    def describeRuns(self, s: str) -> str:
        result = []
        start = 0
        for end in range(1, len(s)):
            if s[end] != s[start]:
                result.append(s[start] + str(end - start))
                start = end
        return "".join(result)
