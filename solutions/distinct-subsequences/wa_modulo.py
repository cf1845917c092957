# Mistake: the counts are taken modulo 10^9 + 7, although the answer may be larger.
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in range(len(t), 0, -1):
                if t[j - 1] == letter:
                    ways[j] = (ways[j] + ways[j - 1]) % (10**9 + 7)
        return ways[-1]
