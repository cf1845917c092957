# Idea: place the letters of t in turn, and count the ways by the position of the latest one.
# Time O(m^2 n), space O(m).
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ending_at = [int(letter == t[0]) for letter in s]
        for wanted in t[1:]:
            ending_at = [sum(ending_at[:i]) if s[i] == wanted else 0 for i in range(len(s))]
        return sum(ending_at)
