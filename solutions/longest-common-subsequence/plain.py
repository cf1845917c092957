# Idea: for two prefixes, pair their last letters if they are equal, or else drop one of them.
# Time O(m n), space O(m n).
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        best = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i in range(1, len(text1) + 1):
            for j in range(1, len(text2) + 1):
                if text1[i - 1] == text2[j - 1]:
                    best[i][j] = best[i - 1][j - 1] + 1
                else:
                    best[i][j] = max(best[i - 1][j], best[i][j - 1])
        return best[len(text1)][len(text2)]
