# Mistake: the table's rows are filled from the top, so each reads a row that is still empty.
class Solution:
    def partition(self, s: str) -> List[List[str]]:
        n = len(s)
        is_palindrome = [[False] * n for _ in range(n)]
        for first in range(n):
            for last in range(first, n):
                inside = last - first < 2 or is_palindrome[first + 1][last - 1]
                is_palindrome[first][last] = s[first] == s[last] and inside
        found = []

        def cut(start, pieces):
            if start == n:
                found.append(pieces)
            for last in range(start, n):
                if is_palindrome[start][last]:
                    cut(last + 1, pieces + [s[start : last + 1]])

        cut(0, [])
        return found
