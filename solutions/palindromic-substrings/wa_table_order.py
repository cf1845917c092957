# Mistake: the table is filled from the first row, so the row below is read before it is computed.
class Solution:
    def countSubstrings(self, s: str) -> int:
        n = len(s)
        table = [[False] * n for _ in range(n)]
        for i in range(n):
            for j in range(i, n):
                table[i][j] = s[i] == s[j] and (j - i <= 2 or table[i + 1][j - 1])
        return sum(map(sum, table))
