# Mistake: a piece counts as a palindrome if its first and last letters are equal.
class Solution:
    def partition(self, s: str) -> List[List[str]]:
        if not s:
            return [[]]
        found = []
        for end in range(1, len(s) + 1):
            if s[0] == s[end - 1]:
                found += [[s[:end]] + rest for rest in self.partition(s[end:])]
        return found
