# Idea: a breadth-first search over how many letters of each word are done, one edit at a time.
# Time O(m n), space O(m n).
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        m, n = len(word1), len(word2)
        seen = set()
        level = [(0, 0)]
        edits = -1
        while (m, n) not in seen:
            one_more_edit = []
            while level:
                i, j = level.pop()
                if i <= m and j <= n and (i, j) not in seen:
                    seen.add((i, j))
                    one_more_edit += [(i + 1, j), (i, j + 1), (i + 1, j + 1)]
                    if i < m and j < n and word1[i] == word2[j]:
                        level.append((i + 1, j + 1))
            level = one_more_edit
            edits += 1
        return edits
