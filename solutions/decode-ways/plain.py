# Idea: a prefix ends with a code of one digit or of two, so add up the two shorter prefixes.
# Time O(n), space O(1).
class Solution:
    def numDecodings(self, s: str) -> int:
        ways_before, ways = 0, 1
        previous = "0"
        for digit in s:
            next_ways = 0 if digit == "0" else ways
            if previous == "1" or (previous == "2" and digit <= "6"):
                next_ways += ways_before
            ways_before, ways = ways, next_ways
            previous = digit
        return ways
