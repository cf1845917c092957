# Mistake: only letters are kept, though digits count too.
class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [each for each in s.lower() if each.isalpha()]
        return kept == kept[::-1]
