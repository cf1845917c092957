# Mistake: the letters of a longest common subsequence are assumed to line up at no cost.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        @cache
        def common(i: int, j: int) -> int:
            if i == 0 or j == 0:
                return 0
            if word1[i - 1] == word2[j - 1]:
                return common(i - 1, j - 1) + 1
            return max(common(i - 1, j), common(i, j - 1))

        return max(len(word1), len(word2)) - common(len(word1), len(word2))
