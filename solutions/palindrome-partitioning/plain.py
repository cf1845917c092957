# Idea: cut off each prefix that is a palindrome, and partition the rest in the same way.
# Time O(n 2^n), space O(n) besides the answer.
class Solution:
    def partition(self, s: str) -> List[List[str]]:
        found, pieces = [], []

        def cut(start: int) -> None:
            if start == len(s):
                found.append(pieces.copy())
                return
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut(end)
                    pieces.pop()

        cut(0)
        return found
