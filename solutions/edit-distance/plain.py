# Idea: for two prefixes, keep equal last letters, or else delete, insert or replace at the end.
# Time O(m n), space O(m n).
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        m, n = len(word1), len(word2)
        cost = [[0] * (n + 1) for _ in range(m + 1)]
        for i in range(m + 1):
            cost[i][0] = i
        for j in range(n + 1):
            cost[0][j] = j
        for i in range(1, m + 1):
            for j in range(1, n + 1):
                if word1[i - 1] == word2[j - 1]:
                    cost[i][j] = cost[i - 1][j - 1]
                else:
                    cost[i][j] = 1 + min(cost[i - 1][j], cost[i][j - 1], cost[i - 1][j - 1])
        return cost[m][n]
