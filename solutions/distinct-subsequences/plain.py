# Idea: each letter of s extends the ways to find every prefix of t that needs this letter next.
# Time O(m n), space O(n).
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in range(len(t), 0, -1):
                if t[j - 1] == letter:
                    ways[j] += ways[j - 1]
        return ways[len(t)]
