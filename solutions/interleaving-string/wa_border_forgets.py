# Mistake: a cell of the first row or column compares one letter, and ignores the cell before it.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        can = [[True] * (len(s2) + 1) for _ in range(len(s1) + 1)]
        for j in range(1, len(s2) + 1):
            can[0][j] = s2[j - 1] == s3[j - 1]
        for i in range(1, len(s1) + 1):
            can[i][0] = s1[i - 1] == s3[i - 1]
            for j in range(1, len(s2) + 1):
                from_s1 = can[i - 1][j] and s1[i - 1] == s3[i + j - 1]
                from_s2 = can[i][j - 1] and s2[j - 1] == s3[i + j - 1]
                can[i][j] = from_s1 or from_s2
        return can[-1][-1]
