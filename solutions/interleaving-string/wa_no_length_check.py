# Mistake: the lengths are not compared, so s3 may have letters left over.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        @cache
        def can(i: int, j: int) -> bool:
            last = s3[i + j - 1 : i + j]
            from_s1 = i > 0 and s1[i - 1] == last and can(i - 1, j)
            from_s2 = j > 0 and s2[j - 1] == last and can(i, j - 1)
            return i + j == 0 or from_s1 or from_s2

        return can(len(s1), len(s2))
