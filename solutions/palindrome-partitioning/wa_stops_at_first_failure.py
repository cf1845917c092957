# Mistake: the loop ends at a piece that is no palindrome, although a longer one may be.
class Solution:
    def partition(self, s: str) -> List[List[str]]:
        if not s:
            return [[]]
        found = []
        for end in range(1, len(s) + 1):
            piece = s[:end]
            if piece != piece[::-1]:
                break
            found += [[piece] + rest for rest in self.partition(s[end:])]
        return found
