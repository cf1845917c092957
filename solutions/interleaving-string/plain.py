# Idea: two prefixes make a prefix of s3 if one of them gives its last letter and the rest works.
# Time O(m n), space O(m n).
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        can = [[False] * (len(s2) + 1) for _ in range(len(s1) + 1)]
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                from_s1 = i > 0 and can[i - 1][j] and s1[i - 1] == s3[i + j - 1]
                from_s2 = j > 0 and can[i][j - 1] and s2[j - 1] == s3[i + j - 1]
                can[i][j] = i + j == 0 or from_s1 or from_s2
        return can[len(s1)][len(s2)]
