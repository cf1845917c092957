# Mistake: a mismatch resets the length to 0, which finds the longest common substring.
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        best = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i in range(1, len(text1) + 1):
            for j in range(1, len(text2) + 1):
                if text1[i - 1] == text2[j - 1]:
                    best[i][j] = best[i - 1][j - 1] + 1
        return max(map(max, best))
