# Idea: find all the palindromes first, so that the search only looks them up.
# Time O(n 2^n), space O(n^2) besides the answer.
class Solution:
    def partition(self, s: str) -> List[List[str]]:
        n = len(s)
        is_palindrome = [[False] * n for _ in range(n)]
        for first in reversed(range(n)):
            for last in range(first, n):
                inside = last - first < 2 or is_palindrome[first + 1][last - 1]
                is_palindrome[first][last] = s[first] == s[last] and inside
        found, pieces = [], []

        def cut(start: int) -> None:
            if start == n:
                found.append(pieces.copy())
                return
            for last in range(start, n):
                if is_palindrome[start][last]:
                    pieces.append(s[start : last + 1])
                    cut(last + 1)
                    pieces.pop()

        cut(0)
        return found
