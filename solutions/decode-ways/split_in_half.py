# Idea: at the middle of s, either one code ends and the next starts, or a code lies across it.
# Time O(n^2), space O(n).
class Solution:
    def numDecodings(self, s: str) -> int:
        if len(s) <= 1:
            return int(s != "0")
        middle = len(s) // 2
        ways = self.numDecodings(s[:middle]) * self.numDecodings(s[middle:])
        if 10 <= int(s[middle - 1 : middle + 1]) <= 26:
            ways += self.numDecodings(s[: middle - 1]) * self.numDecodings(s[middle + 1 :])
        return ways
