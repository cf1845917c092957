# Mistake: if the letter of s1 fits, s2 is not tried, even when the cell above is false.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        can = [[False] * (len(s2) + 1) for _ in range(len(s1) + 1)]
        can[0][0] = True
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                if i > 0 and s1[i - 1] == s3[i + j - 1]:
                    can[i][j] = can[i - 1][j]
                elif j > 0 and s2[j - 1] == s3[i + j - 1]:
                    can[i][j] = can[i][j - 1]
        return can[-1][-1]
