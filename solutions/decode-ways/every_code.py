# Idea: try each of the 26 codes at the front, and remember the count for each suffix.
# Time O(n), space O(n).
class Solution:
    def numDecodings(self, s: str) -> int:
        codes = [str(number) for number in range(1, 27)]

        @cache
        def ways(start: int) -> int:
            if start == len(s):
                return 1
            return sum(ways(start + len(code)) for code in codes if s.startswith(code, start))

        return ways(0)
