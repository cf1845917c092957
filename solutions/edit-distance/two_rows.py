# Idea: a row of the table depends only on the row above it, so the older rows can go.
# Time O(m n), space O(n).
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for i in range(1, len(word1) + 1):
            row = [i]
            for j in range(1, len(word2) + 1):
                if word1[i - 1] == word2[j - 1]:
                    row.append(above[j - 1])
                else:
                    row.append(1 + min(above[j], row[j - 1], above[j - 1]))
            above = row
        return above[-1]
