# Mistake: a count above 32 bits is taken to mean that the answer is too large as well.
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in range(len(t), 0, -1):
                if t[j - 1] == letter:
                    ways[j] += ways[j - 1]
                    if ways[j] >= 2**31:
                        return -1
        return ways[-1]
