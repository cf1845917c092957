# Mistake: with one row, the diagonal cell has been overwritten by the time that it is read.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        cost = list(range(len(word2) + 1))
        for i in range(1, len(word1) + 1):
            cost[0] = i
            for j in range(1, len(word2) + 1):
                if word1[i - 1] == word2[j - 1]:
                    cost[j] = cost[j - 1]
                else:
                    cost[j] = 1 + min(cost[j], cost[j - 1])
        return cost[-1]
