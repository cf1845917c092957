# Mistake: a letter that matches is always used, so the ways that leave it out are lost.
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in range(len(t), 0, -1):
                if t[j - 1] == letter:
                    ways[j] = ways[j - 1]
        return ways[-1]
