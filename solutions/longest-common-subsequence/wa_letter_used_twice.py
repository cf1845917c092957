# Mistake: a match adds 1 to the entry above or on the left, which may have used the letter already.
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        row = [0] * (len(text2) + 1)
        for letter in text1:
            for j, other in enumerate(text2, 1):
                row[j] = max(row[j], row[j - 1]) + (letter == other)
        return row[-1]
