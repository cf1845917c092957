# Idea: take a code of one digit or of two off the end, and decode what is left.
# Time O(1.62^n), space O(n).
class Solution:
    def numDecodings(self, s: str) -> int:
        def decodings(length: int) -> int:
            if length == 0:
                return 1
            total = 0
            if s[length - 1] != "0":
                total += decodings(length - 1)
            if length >= 2 and 10 <= int(s[length - 2 : length]) <= 26:
                total += decodings(length - 2)
            return total

        return decodings(len(s))
