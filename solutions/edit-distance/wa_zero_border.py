# Mistake: the first row and column stay 0, as if an empty word were equal to any other.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        cost = [[0] * (len(word2) + 1) for _ in range(len(word1) + 1)]
        for i in range(1, len(word1) + 1):
            for j in range(1, len(word2) + 1):
                if word1[i - 1] == word2[j - 1]:
                    cost[i][j] = cost[i - 1][j - 1]
                else:
                    cost[i][j] = 1 + min(cost[i - 1][j], cost[i][j - 1], cost[i - 1][j - 1])
        return cost[-1][-1]
