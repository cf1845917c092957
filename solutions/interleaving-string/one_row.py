# Idea: a cell of the table reads only the cells above and on its left, so one row is enough.
# Time O(m n), space O(n).
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        can = [False] * (len(s2) + 1)
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                from_s1 = i > 0 and can[j] and s1[i - 1] == s3[i + j - 1]
                from_s2 = j > 0 and can[j - 1] and s2[j - 1] == s3[i + j - 1]
                can[j] = i + j == 0 or from_s1 or from_s2
        return can[len(s2)]
